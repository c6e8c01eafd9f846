// Small things that several of the table's screens draw.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playingCard } from "../widgets/card.js";
import { icon } from "../widgets/icons.js";
import { initial, nameOf as inOwnLanguage } from "../widgets/seats.js";
import { steadySigns } from "../widgets/signs.js";
import { duration } from "../widgets/timing.js";

const DOUBLE_TAP_MS = 600;

/** @type {Schemas["BotLevel"][]} */
export const LEVELS = ["weak", "normal", "strong"];

export const ICONS = {
  bot: "M5 9h14v10H5zM12 9V5M11 4h2M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2",
  bolt: "M13 3L5 14h6l-1 7 9-12h-6z",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  friends:
    "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2.5 20c1-7 12-7 13 0M16 5.2a3 3 0 0 1 0 5.6M18 15c2 1 3 2.5 3.5 5",
};

/** At a table, a user who is a program is marked as one. @param {{name: string, bot?: string | null, is_bot?: boolean}} player */
export function nameOf({ name, bot, is_bot }) {
  return is_bot && !bot ? t("table.program", { name }) : inOwnLanguage({ name, bot });
}

/** One of the bot's reasons, which the server writes with its own names. @param {string} text @param {Parameters<typeof nameOf>[0][]} players */
export function reasonInWords(text, players) {
  const bots = players.filter(({ bot }) => bot);
  return steadySigns(bots.reduce((all, each) => all.replaceAll(each.name, nameOf(each)), text));
}

/** @template {Parameters<typeof nameOf>[0]} P @param {{players: P[]}} game */
export const playersOf = ({ players }) =>
  players.map((player) => ({ ...player, name: nameOf(player) }));

/** @param {Schemas["GameSummaryPlayer"] & Partial<GamePlayer>} player */
export const avatar = (player) =>
  h(
    "span",
    { class: "game-avatar", "data-seat": player.seat, "aria-hidden": true },
    player.bot || player.is_bot || player.autoplay ? icon(ICONS.bot) : initial(player.name),
  );

/** Only a card's corner, which can be read at the height of a line of text. @param {string | null} code */
export function smallCard(code) {
  const card = playingCard(code);
  card.setAttribute("viewBox", "-3 3 40 56");
  card.classList.add("small-card");
  card.replaceChildren(...[...card.children].slice(0, 1));
  return card;
}

/** @param {(string | null)[]} codes */
export const smallCards = (codes) => h("span", { class: "small-cards" }, codes.map(smallCard));

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraw only when `facts` change: a button that is replaced under a finger loses the tap.
 * @param {Element} element @param {unknown} facts @param {() => Child} content
 */
export function redrawOn(element, facts, content) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  redraw(element, content());
}

/** Just after a list has changed, a tap was meant for what was there before. @param {Element} element */
export function ignoreTapsBriefly(element) {
  element.classList.add("settling");
  setTimeout(() => element.classList.remove("settling"), DOUBLE_TAP_MS);
}

export const closeDialogs = () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
};

/** Whether this viewer may hand someone's seat to a bot. @param {import("./live.js").LiveGame} live @param {GamePlayer} player */
export function mayReplace({ game, overdue }, { seat, out, autoplay, late_turns }) {
  const { your_seat, turn_seat, is_host } = game;
  const hasSay = is_host || your_seat !== null;
  const away = late_turns > 0 || (seat === turn_seat && overdue);
  return hasSay && away && seat !== your_seat && !out && !autoplay;
}

/** Whether another person has the game open. @param {Game} game @param {GamePlayer} player */
export function presenceMark({ your_seat }, { seat, bot, connected }) {
  if (bot || seat === your_seat) return null;
  const label = t(connected ? "table.connected" : "table.away");
  const look = ["presence", connected && "connected"];
  return h("span", { class: look, role: "img", "aria-label": label, title: label });
}

export const lateMark = () => h("span", { class: "badge bad" }, t("table.timed_out"));

/** A turn in a line: who, what went down and what came up. @param {Game} game @param {GameTurn} turn @param {number} place In the round. */
export const turnLine = (game, { seat, discard, draw, slapped, drawn }, place) => [
  h(
    "bdi",
    { class: "turn-name" },
    seat === game.your_seat ? t("table.you") : nameOf(game.players[seat]),
  ),
  game.round_played_by?.[place] === "timeout" && lateMark(),
  h("span", { class: "turn-part" }, t("table.threw"), smallCards(discard)),
  h(
    "span",
    { class: "turn-part" },
    t(slapped ? "table.slapped" : draw === "stock" ? "table.drew" : "table.took"),
    smallCards([slapped ?? drawn ?? (draw === "stock" ? null : draw)]),
  ),
];

/**
 * The time left in this turn, or with no timer, until the others need wait no longer.
 * @param {import("./live.js").LiveGame} live
 */
export const timer = ({ timed, impatient }) =>
  (timed.deadline || impatient) && h("span", { class: "turn-timer", role: "timer" });

/** The same in words. @param {string} message Its {time} is kept current. */
export const countdown = (message) =>
  h("small", { class: "countdown", role: "timer", "data-message": message });

/** Keeps every `timer` and `countdown` current. @param {import("./live.js").LiveGame} live */
export function tickTimers(live) {
  const { deadline, away_at, turn_seconds, patience_seconds } = live.timed;
  const [end, whole] = deadline ? [deadline, turn_seconds] : [away_at, patience_seconds];
  if (!end || !whole) return;
  const left = Math.min(whole, Math.max(0, live.msUntil(end) / 1000));
  const short =
    left > 5940
      ? t("table.hours", { count: Math.ceil(left / 3600) })
      : left > 99
        ? t("table.minutes", { count: Math.ceil(left / 60) })
        : String(Math.ceil(left));
  for (const element of document.querySelectorAll(".turn-timer, .countdown")) {
    if (!(element instanceof HTMLElement)) continue;
    const { message } = element.dataset;
    const text = message ? t(message, { time: duration(left) }) : short;
    if (element.textContent !== text) element.textContent = text;
    element.style.setProperty("--left", String(left / whole));
    element.classList.toggle("urgent", left <= 5);
  }
}
