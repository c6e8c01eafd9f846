// The totals and this round's moves: beside the table on a wide screen, in a dialog on a phone.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openDialog } from "../widgets/dialog.js";
import { roundSheet } from "../widgets/sheet.js";
import { failure, loading } from "../widgets/states.js";
import { avatar, nameOf, playersOf, redrawOn, turnLine } from "./parts.js";
import { shownHands } from "./showdown.js";

/** @param {string} title @param {Child[]} content */
const section = (title, ...content) =>
  h("section", { class: "stack" }, h("h3", null, title), content);

/** @param {Game} game */
export function standings({ players, rules, your_seat }) {
  const open = rules.ending === "open";
  const full = Math.max(rules.limit, ...players.map(({ total }) => (open ? total : 0)));
  const rows = [...players]
    .sort((a, b) => Number(a.out) - Number(b.out) || a.total - b.total)
    .map((player) =>
      h(
        "li",
        { class: player.out && "out", "data-seat": player.seat },
        avatar(player),
        h("bdi", null, player.seat === your_seat ? t("table.you") : nameOf(player)),
        h("b", { dir: "ltr" }, player.total),
        h("i", { style: { "--share": Math.min(1, Math.max(0, player.total / full)) } }),
      ),
    );
  return section(
    open ? t("table.open_totals") : t("table.totals", { limit: rules.limit }),
    h("ol", { class: "game-totals" }, rows),
  );
}

/** Newest first. @param {Game} game */
export function movesList(game) {
  const rows = game.round_turns
    .map((turn, place) => h("li", null, turnLine(game, turn, place)))
    .reverse();
  const title = t("table.this_round");
  const props = { class: "game-moves", tabindex: 0, "aria-label": title, "data-key": "moves" };
  const list = h("ol", props, rows);
  return rows.length > 0 && section(title, list);
}

/** Every round so far, which the game's own view does not carry. @param {Game} game */
export function scoreSheet(game) {
  const element = h("div");
  const names = playersOf(game).map(({ name }) => name);
  /** @param {Sheet} sheet */
  const drawn = (sheet) => {
    const players = sheet.players.map((player) => ({ ...player, name: names[player.seat] }));
    return roundSheet({ ...sheet, players }, { newestFirst: true });
  };
  async function load() {
    redraw(element, loading());
    const content = api.get(`/matches/${game.id}`).then(drawn, (error) => failure(error, load));
    redraw(element, await content);
  }
  load();
  return section(t("core.rounds"), element);
}

/** @param {Game} game */
export const lastHands = (game) =>
  game.last_round &&
  section(
    t("table.hands_of", { number: game.last_round.number }),
    shownHands(game, game.last_round),
  );

/** @returns {(game: Game) => void} Keeps it current for as long as it is open. */
export function openScores() {
  const [present, past] = [0, 1].map(() => h("div", { class: "stack" }));
  const dialog = openDialog(t("table.scores"), present, past);
  return (game) => {
    if (!dialog.open) return;
    redrawOn(present, [game.players, game.round_turns], () => [standings(game), movesList(game)]);
    redrawOn(past, game.last_round?.number ?? 0, () => [
      lastHands(game),
      game.last_round && scoreSheet(game),
    ]);
  };
}
