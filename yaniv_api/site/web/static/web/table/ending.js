// After the game: the places, and the way to the next one.

import { api, Problem } from "../lib/api.js";
import { announce, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { shareButton, withLink } from "../share/button.js";
import { button } from "../widgets/controls.js";
import { groupOffer } from "../widgets/group-links.js";
import { icon } from "../widgets/icons.js";
import { keepOffer } from "../widgets/keep-offer.js";
import { namesOf } from "../widgets/seats.js";
import { places } from "../widgets/sheet.js";
import { dues } from "../widgets/stakes.js";
import { reportFailure, toast } from "../widgets/toast.js";
import { hasResigned, resignations } from "./news.js";
import { playersOf, redrawOn } from "./parts.js";
import { scoreSheet } from "./scores.js";

/** @typedef {import("./live.js").LiveGame} LiveGame */

/** @param {LiveGame} live */
async function rematch(live) {
  const next = await api.post(`${live.path}/rematch`);
  const alone = next.players.filter(({ bot }) => !bot).length === 1 && next.players.length > 1;
  if (alone && next.is_host && next.status === "waiting") await api.post(`/games/${next.id}/start`);
  await navigate(`/games/${next.id}`);
  if (!next.you && next.status !== "waiting") toast(t("table.dealt_without_you"));
}

/** For someone who left its lobby, or was removed from it. */
const leftOut = () =>
  h(
    "div",
    { class: "stack", role: "status" },
    h("p", null, t("table.rematch_without_you")),
    h("a", { class: "button primary wide", href: "/play" }, t("table.own_game")),
  );

/** @param {LiveGame} live @param {HTMLElement} place */
function again(live, place) {
  const { rematch_id, you } = live.game;
  const look = { class: "button primary wide" };
  if (!rematch_id)
    return you && button([icon("again"), t("core.rematch")], () => rematch(live), look);
  // For a player, going there also tells the others, and takes back a seat that they had left.
  const onclick = (/** @type {Event} */ event) => {
    if (!you) return;
    event.preventDefault();
    rematch(live).catch((error) => {
      const noWayIn = error instanceof Problem && [403, 409].includes(error.status);
      return noWayIn ? redraw(place, leftOut()) : reportFailure(error);
    });
  };
  return h("a", { ...look, href: `/games/${rematch_id}`, onclick }, t("table.to_rematch"));
}

/** The game's own view has no rounds to chart. @param {Game} game */
async function resultOf(game) {
  const match = await api.get(`/matches/${game.id}`);
  return withLink({
    ...match,
    players: playersOf(match),
  });
}

/** @param {LiveGame} live @returns {GameScene} */
export function ending(live) {
  const { game } = live;
  const { id, winners, your_seat, last_round } = game;
  const players = playersOf(game);
  const outcome =
    winners.length === 1 && winners[0] === your_seat
      ? t("table.you_win")
      : t("core.wins", { names: namesOf(players, winners), count: winners.length });
  const next = h("div");
  const element = h(
    "div",
    { class: "game-ending" },
    h(
      "div",
      { class: "stack" },
      h("h2", { class: "game-outcome" }, icon("crown"), outcome),
      h("p", { class: "game-resigned" }, resignations(game.players.filter(hasResigned))),
      places({ players, winners }),
      dues({ stake: game.stake, winners, players: game.players.filter((each) => each.present) }),
      next,
      shareButton(() => resultOf(game)),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button grow", href: `/matches/${id}/review` }, t("table.review")),
        h("a", { class: "button grow", href: `/matches/${id}/replay` }, t("table.replay")),
        h("a", { class: "button grow", href: "/play" }, t("table.new_game")),
      ),
      groupOffer(game),
    ),
    h(
      "div",
      { class: "stack" },
      game.you && keepOffer(),
      last_round && h("div", { class: "panel" }, scoreSheet(game)),
    ),
  );
  announce(outcome);
  return { element, draw: () => redrawOn(next, live.game.rematch_id, () => again(live, next)) };
}
