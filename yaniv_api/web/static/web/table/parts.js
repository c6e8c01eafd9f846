// Small things that several of the table's screens draw.

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { playingCard } from "../ui/card.js";
import { icon } from "../ui/icons.js";
import { initial } from "../ui/seats.js";

/** @type {Schemas["BotLevel"][]} */
export const LEVELS = ["weak", "normal", "strong"];

export const ICONS = {
  bot: "M5 9h14v10H5zM12 9V5M11 4h2M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  friends:
    "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2.5 20c1-7 12-7 13 0M16 5.2a3 3 0 0 1 0 5.6M18 15c2 1 3 2.5 3.5 5",
};

/** The server names its bots in English, as "Strong bot 2". @param {Schemas["GameSummaryPlayer"]} player */
export const nameOf = ({ name, bot }) =>
  bot && LEVELS.some((level) => level === bot)
    ? name.replace(/^\w+ bot/, t(`table.bot.${bot}`))
    : name;

/** @param {GameSummary} game */
export const playersOf = ({ players }) =>
  players.map((player) => ({ ...player, name: nameOf(player) }));

/** @param {Schemas["GameSummaryPlayer"] & Partial<GamePlayer>} player */
export const avatar = (player) =>
  h(
    "span",
    { class: "game-avatar", "data-seat": player.seat, "aria-hidden": true },
    player.bot || player.autoplay ? icon(ICONS.bot) : initial(player.name),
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

/** A turn in a line: who, what went down and what came up. @param {Game} game @param {GameTurn} turn */
export const turnLine = (game, { seat, discard, draw, slapped, played_by, drawn }) => [
  h(
    "bdi",
    { class: "turn-name" },
    seat === game.your_seat ? t("table.you") : nameOf(game.players[seat]),
  ),
  played_by === "timeout" && h("span", { class: "badge bad" }, t("table.timed_out")),
  h("span", { class: "turn-part" }, t("table.threw"), smallCards(discard)),
  h(
    "span",
    { class: "turn-part" },
    t(slapped ? "table.slapped" : draw === "stock" ? "table.drew" : "table.took"),
    smallCards([slapped ?? drawn ?? (draw === "stock" ? null : draw)]),
  ),
];

/** The seconds left in this turn, which `tickTimers` keeps current. @param {Game} game */
export const timer = ({ deadline }) =>
  deadline && h("span", { class: "turn-timer", role: "timer" });

/** @param {Element} root @param {import("./live.js").LiveGame} live */
export function tickTimers(root, live) {
  const { deadline, turn_seconds } = live.game;
  const element = root.querySelector(".turn-timer");
  if (!deadline || !turn_seconds || !(element instanceof HTMLElement)) return;
  const left = Math.min(turn_seconds, Math.max(0, live.msUntil(deadline) / 1000));
  element.textContent =
    left > 5940
      ? t("table.hours", { count: Math.ceil(left / 3600) })
      : left > 99
        ? t("table.minutes", { count: Math.ceil(left / 60) })
        : String(Math.ceil(left));
  element.style.setProperty("--left", String(left / turn_seconds));
  element.classList.toggle("urgent", left <= 5);
}
