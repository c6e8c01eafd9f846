// Showing an event: the table is drawn as it ends up, and the cards then fly in from where they were.

import { announce, h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { cardName, playingCard } from "../widgets/card.js";
import { toast } from "../widgets/toast.js";
import { placesIn } from "./discards.js";
import { nameOf } from "./parts.js";

const [QUICKEST_MS, SLOWEST_MS, SHOUT_MS] = [400, 900, 1100];
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

/** @typedef {import("./live.js").LiveGame} LiveGame */
/** @typedef {{duration: number, delay?: number}} Timing */

const still = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
const wait = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
const boxOf = (/** @type {Element} */ element) => element.getBoundingClientRect();
const stockBox = () => boxOf(all(".pile-stock .playing-card")[0]);

/** Where a seat's cards are. @param {number} seat */
function seatBox(seat) {
  const [cards] = all(`.rival[data-seat="${seat}"] .rival-hand`);
  return boxOf(cards ?? all(".game-hand")[0]);
}

/** The transform that puts a card at `own` over `other`. @param {DOMRect} own @param {DOMRect} other */
function over(own, other) {
  const x = other.x + other.width / 2 - own.x - own.width / 2;
  const y = other.y + other.height / 2 - own.y - own.height / 2;
  return `translate(${x}px, ${y}px) scale(${other.height / own.height})`;
}

/**
 * A button stays where it is and only its face flies, so that a tap on the card's place counts.
 * @param {Element} card @param {DOMRect} from @param {Timing} timing
 */
function arrive(card, from, timing) {
  const element = card.matches("button") ? card.children[0] : card;
  const frames = [
    { transform: over(boxOf(element), from), rotate: "0deg", pointerEvents: "none" },
    { transform: "none", pointerEvents: "none" },
  ];
  // Until it sets off it is still part of the pile that it comes from.
  if (timing.delay) element.animate({ opacity: [0, 0] }, timing.delay);
  element.animate(frames, { ...timing, easing: EASING, fill: "backwards" });
}

/** A card that is no longer drawn goes to `to`, or fades where it lay. @param {string | null} code @param {DOMRect} from @param {DOMRect | null} to @param {Timing} timing */
function depart(code, from, to, timing) {
  const style = { left: `${from.x}px`, top: `${from.y}px`, "--card-width": `${from.width}px` };
  const ghost = h("div", { class: "flying-card", style, "aria-hidden": true }, playingCard(code));
  all(".game-table")[0].append(ghost);
  const frames = to
    ? [
        { transform: "none" },
        { opacity: 1, offset: 0.9 },
        { transform: over(from, to), opacity: 0 },
      ]
    : [{ opacity: 1 }, { opacity: 0 }];
  ghost.animate(frames, { ...timing, easing: EASING, fill: "both" }).onfinish = () =>
    ghost.remove();
}

/** A word called out from a seat. @param {number} seat @param {string} word */
function shout(seat, word) {
  const { x, y, width } = seatBox(seat);
  const left = Math.min(innerWidth - 90, Math.max(90, x + width / 2));
  const bubble = h("b", { class: "game-shout", style: { left: `${left}px`, top: `${y}px` } }, word);
  all(".game-table")[0].append(bubble);
  setTimeout(() => bubble.remove(), SHOUT_MS);
}

/** Deal the cards that are on the table from the stock. Returns how long it takes. */
export function deal() {
  if (still()) return 0;
  const from = stockBox();
  const hands = [...all(".rival-cards"), ...all(".game-hand"), ...all(".pile-discard")];
  for (const [seat, { children }] of hands.entries()) {
    for (const [place, card] of [...children].entries()) {
      arrive(card, from, { duration: 320, delay: 1 + place * 70 + seat * 20 });
    }
  }
  return SLOWEST_MS;
}

/** Notes where the cards are. Call the result once the turn is drawn. @param {Game} game @param {GameTurn & {hand?: string[]}} turn */
function prepareTurn(game, turn) {
  const [held, lying] = [".held-card", ".pile-discard .playing-card"].map((s) => all(s).map(boxOf));
  const taken = game.discard.indexOf(turn.draw);
  const source = lying[taken] ?? stockBox();
  const before = turn.hand ? (game.you?.hand ?? []) : [];
  const thrown = placesIn(before, turn.discard);

  return (/** @type {number} */ ms) => {
    const [throwing, drawing] = [{ duration: ms * 0.55 }, { duration: ms * 0.6, delay: ms * 0.35 }];
    for (const [place, code] of game.discard.entries()) {
      if (place !== taken) depart(code, lying[place], null, { duration: ms * 0.3 });
    }
    for (const [place, card] of all(".pile-discard .playing-card").entries()) {
      if (place === turn.discard.length) arrive(card, source, drawing);
      else arrive(card, held[thrown[place]] ?? seatBox(turn.seat), throwing);
    }
    // A card from the discard leaves at once, to make room for the new one.
    const taking = taken < 0 ? drawing : { duration: ms * 0.9 };
    if (turn.hand) {
      const kept = before.map((code, place) => (thrown.includes(place) ? "" : code));
      const origins = placesIn(kept, turn.hand);
      for (const [place, card] of all(".held-card").entries()) {
        const origin = held[origins[place]];
        arrive(card, origin ?? source, origin ? throwing : taking);
      }
    } else if (!turn.slapped) {
      depart(taken < 0 ? null : turn.draw, source, seatBox(turn.seat), taking);
    }
  };
}

/** @param {Game} game @param {GameTurn} turn */
function inWords(game, { seat, discard, draw, slapped, drawn }) {
  const card = slapped ?? drawn ?? (draw === "stock" ? null : draw);
  return t(slapped ? "table.said_slap" : card ? "table.said_took" : "table.said_drew", {
    name: nameOf(game.players[seat]),
    cards: listOf(discard.map(cardName)),
    card: card ? cardName(card) : "",
  });
}

/** @param {LiveGame} live @param {GameTurn} turn @param {() => void} commit */
async function showTurn(live, turn, commit) {
  const { game } = live;
  const fly = !still() && prepareTurn(game, turn);
  commit();
  announce(inWords(game, turn));
  if (turn.slapped) shout(turn.seat, t("table.slap"));
  // Someone's timer may be running on the turns still queued.
  const hurried = live.behind && game.turn_seconds;
  const beat = Math.min(hurried ? QUICKEST_MS : SLOWEST_MS, game.bot_delay_ms);
  const ms = Math.max(QUICKEST_MS, beat * 0.8);
  if (fly) fly(ms);
  // Even with no motion, a queue of moves must not go by unseen.
  await wait(Math.max(fly ? ms : 0, live.behind ? beat : 0));
}

/** @param {LiveGame} live @param {GameEvent} event @param {() => void} commit */
export async function perform(live, { type, data }, commit) {
  if (type === "turn_played") return showTurn(live, data, commit);
  commit();
  if (type === "round_dealt") await wait(deal());
  if (type === "stock_reshuffled") toast(t("table.reshuffled"));
  if (type === "yaniv_called" && !still()) {
    shout(data.seat, t("core.yaniv_call"));
    await wait(SHOUT_MS);
  }
}
