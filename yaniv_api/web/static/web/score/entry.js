// A round being typed, and what each key does to it.

import { t } from "../core/i18n.js";
import { highestHand } from "./provisional.js";

export const SAT_OUT = "-";
const LONGEST_SUM = 24;

/** @param {Entry["mode"]} mode @param {number} number @param {number[]} seats @param {number | null} caller @returns {Entry} */
export const newEntry = (mode, number, seats, caller) => ({
  mode,
  number,
  seats,
  caller,
  typed: {},
  at: caller ?? seats[0],
  replacing: true,
});

/** @param {Entry["mode"]} mode @param {Round & {number: number}} round @param {number[]} alsoSeats */
export function entryOf(mode, { number, caller, hand_totals, sat_out }, alsoSeats = []) {
  const typed = Object.fromEntries([
    ...sat_out.map((seat) => [seat, SAT_OUT]),
    ...hand_totals.flatMap((hand, seat) => (hand === null ? [] : [[seat, String(hand)]])),
  ]);
  const seats = [...new Set([...Object.keys(typed).map(Number), ...alsoSeats])].sort(
    (a, b) => a - b,
  );
  return { ...newEntry(mode, number, seats, caller), typed };
}

/** @param {Entry} entry @param {number} seat @returns {number | null} null unless a number was typed */
export function handOf({ typed }, seat) {
  const terms = typed[seat]?.match(/\d+/g);
  return terms ? terms.reduce((sum, term) => sum + Number(term), 0) : null;
}

/** @param {Entry} entry @returns {Round} */
export const roundOf = (entry) => ({
  caller: entry.caller,
  hand_totals: Array.from({ length: Math.max(...entry.seats) + 1 }, (_, seat) =>
    handOf(entry, seat),
  ),
  sat_out: entry.seats.filter((seat) => entry.typed[seat] === SAT_OUT),
});

/** @param {Entry} entry @param {string} key A digit, "+", "ten" or "erase". */
export function press(entry, key) {
  const had = (entry.typed[entry.at] ?? "").replace(SAT_OUT, "");
  const base = entry.replacing ? "" : had;
  const closed = (/** @type {string} */ sum) => sum.replace(/(\d)$/, "$1+");
  // A third digit is let in to be refused: dropping it would turn a slip into a likely hand.
  let next = /\d{3}$/.test(base) ? base : (base + key).replace(/(^|\+)0(\d)/, "$1$2");
  if (key === "erase") next = had.slice(0, -1);
  if (key === "+") next = closed(had);
  if (key === "ten") next = `${closed(had)}10+`;
  if (next.length <= LONGEST_SUM) entry.typed[entry.at] = next;
  entry.replacing = false;
}

/** @param {Entry} entry @param {number} seat */
export const moveTo = (entry, seat) => Object.assign(entry, { at: seat, replacing: true });

/** The other seats, going round the table from the one being typed. @param {Entry} entry */
export const seatsAfter = ({ seats, at }) => [
  ...seats.filter((seat) => seat > at),
  ...seats.filter((seat) => seat < at),
];

/**
 * Why a seat's hand cannot stand. The server checks again; this says it at once, and offline.
 * @param {Entry} entry @param {Seated} player @param {Rules} rules
 * @returns {{text: string, call?: number} | null} `call` is a call that the rules do not allow.
 */
export function faultAt(entry, { seat, name }, rules) {
  const hand = handOf(entry, seat);
  if (hand === null) {
    const resting = entry.typed[seat] === SAT_OUT && seat !== entry.caller;
    return resting ? null : { text: t("score.blank_hand", { name }) };
  }
  if (hand > highestHand(rules))
    return { text: t("score.hand_too_high", { most: highestHand(rules) }) };
  if (seat !== entry.caller || hand <= rules.yaniv_max) return null;
  return { text: t("score.call_too_high", { most: rules.yaniv_max }), call: hand };
}
