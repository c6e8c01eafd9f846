// A round being typed, and what each key does to it.

import { t } from "../lib/i18n.js";
import { randomId } from "../lib/text.js";
import { following, hasPlayed } from "../model/provisional.js";
import { highestHand } from "../model/rules.js";
import { find } from "../model/record.js";

export const SAT_OUT = "-";
const LONGEST_SUM = 24;

/** Those of `ids` who are still on the scorecard, in the order that they sit. @param {Card} sheet @param {string[]} ids @param {string[]} [anyway] Even if this round is all that they played. */
const inSeatingOrder = ({ seating, players }, ids, anyway = []) =>
  seating
    .map((seat) => players[seat])
    .filter((each) => ids.includes(each.id) && (hasPlayed(each) || anyway.includes(each.id)))
    .map(({ id }) => id);

/** Who was at the table for a round that goes after `gap` others. @param {Card} sheet @param {number} gap */
function presentAt(sheet, gap) {
  const isNext = gap === sheet.rounds.length;
  return sheet.players.filter(({ seat, out, out_reason, ...gaps }) => {
    if (isNext) return !out;
    const left = gaps.left_after_round ?? 0;
    const gone = out_reason === "left" ? left < gap : sheet.rounds[gap - 1]?.results[seat].out;
    return gaps.joined_after_round <= gap && !gone;
  });
}

/** Who could have a hand in it. @param {Card} sheet @param {number} gap */
export const playersAt = (sheet, gap) =>
  inSeatingOrder(
    sheet,
    presentAt(sheet, gap).map(({ id }) => id),
  );

/** A removed name is never shown, but has to sit out the rounds from before it went. @param {CardPlayer[]} players */
const removedAmong = (players) => players.filter((each) => !hasPlayed(each)).map(({ id }) => id);

/**
 * @param {Card} sheet @param {number} gap How many rounds go before it. @param {string | null} caller
 * @param {string[]} [recalled] @returns {Entry}
 */
export function newEntry(sheet, gap, caller, recalled = []) {
  const players = inSeatingOrder(sheet, [...playersAt(sheet, gap), ...recalled], recalled);
  const before = sheet.rounds[gap]?.id;
  return {
    key: randomId(),
    mode: before ? "insert" : "add",
    id: randomId(),
    number: gap + 1,
    caller,
    players,
    recalled,
    removed: removedAmong(presentAt(sheet, gap)).filter((id) => !recalled.includes(id)),
    typed: {},
    at: caller ?? players[0],
    replacing: true,
    known: sheet.rounds.map(({ id }) => id),
    before,
  };
}

/**
 * A new round, with what was typed before the keypad was closed. Under another caller, the hands
 * were asked for in another order: the mistaken caller's goes, and the rest are shown again.
 * @param {Entry} entry @param {NonNullable<Kept["draft"]>} draft @returns {Entry}
 */
export function withDraft(entry, { caller, typed, unchecked }) {
  if (caller === entry.caller) return { ...entry, typed, unchecked };
  const others = Object.entries(typed).filter(([id]) => id !== caller);
  const shownAgain = others.map(([id]) => id).filter((id) => id !== entry.at);
  return { ...entry, typed: Object.fromEntries(others), unchecked: shownAgain };
}

/** @param {Card} sheet @param {string} id @param {number} number @param {Played} was @param {string[]} others Players who may need a hand too. @returns {Entry} */
export function correction(sheet, id, number, was, others) {
  const typed = Object.fromEntries([
    ...was.sat_out.map((player) => [player, SAT_OUT]),
    ...Object.entries(was.hands).map(([player, hand]) => [player, String(hand)]),
  ]);
  const recalled = Object.keys(was.hands);
  const players = inSeatingOrder(sheet, [...Object.keys(typed), ...others], recalled);
  const removed = removedAmong(presentAt(sheet, number - 1)).filter((each) => !(each in was.hands));
  const caller = players.find((player) => player === was.caller) ?? null;
  const own = { id, number, players, recalled, removed, typed, at: caller ?? players[0], was };
  return { ...newEntry(sheet, 0, caller), mode: "correct", ...own };
}

/** Follow another phone's changes to the players and to the round's place. @param {Entry} entry @param {Card} sheet */
export function keepUp(entry, sheet) {
  const stays = (/** @type {string} */ id) =>
    entry.mode !== "add" ||
    entry.typed[id] ||
    id === entry.caller ||
    entry.recalled?.includes(id) ||
    find(sheet.players, id)?.out_reason !== "left";
  const joiners = entry.mode === "add" ? playersAt(sheet, sheet.rounds.length) : [];
  const staying = entry.players.filter(stays);
  entry.players = inSeatingOrder(sheet, [...staying, ...joiners], staying);
  if (!entry.players.includes(entry.at)) moveTo(entry, nextBlank(entry) ?? entry.players[0]);
  const anchor = entry.mode === "correct" ? entry.id : entry.before;
  entry.number = find(sheet.rounds, anchor)?.number ?? entry.number;
}

/** @param {Entry} entry @param {string} id @returns {number | null} null unless a number was typed */
export function handOf({ typed }, id) {
  const terms = typed[id]?.match(/\d+/g);
  return terms ? terms.reduce((sum, term) => sum + Number(term), 0) : null;
}

/** @param {Entry} entry @returns {Intent & {round: Played}} */
export function intentOf(entry) {
  const { id, number, before, was, caller, players, removed = [] } = entry;
  const hands = players.map((player) => [player, handOf(entry, player)]);
  const round = {
    caller,
    hands: Object.fromEntries(hands.filter(([, hand]) => hand !== null)),
    sat_out: [...players.filter((player) => entry.typed[player] === SAT_OUT), ...removed],
    adjustments: was?.adjustments ?? {},
    note: was?.note ?? "",
  };
  return was
    ? { type: "correct", id, number, round, was }
    : { type: "add", id, number, round, before, rivals: [] };
}

/** @param {Entry} entry @param {string} key A digit, "+", "ten" or "erase". */
export function press(entry, key) {
  const had = (entry.typed[entry.at] ?? "").replace(SAT_OUT, "");
  const base = entry.replacing ? "" : had;
  const closed = (/** @type {string} */ sum) => sum.replace(/(\d)$/, "$1+");
  // A third digit is let in to be refused: dropping it would turn a slip into a likely hand.
  let next = /\d{3}$/.test(base) ? base : (base + key).replace(/(^|\+)0(\d)/, "$1$2");
  if (key === "erase") next = had.slice(0, -1);
  if (key === "+") next = closed(had);
  if (key === "ten") next = `${closed(base)}10+`;
  if (next.length <= LONGEST_SUM) entry.typed[entry.at] = next;
  entry.replacing = false;
}

/** @param {Entry} entry @param {string} id */
export function moveTo(entry, id) {
  const unchecked = entry.unchecked?.filter((other) => other !== id);
  return Object.assign(entry, { at: id, replacing: true, unchecked });
}

/** The other players, going round the table from the one being typed. @param {Entry} entry */
export const playersAfter = ({ players, at }) => following(players, at).filter((id) => id !== at);

/** @param {Entry} entry */
export const nextBlank = (entry) =>
  playersAfter(entry).find((id) => !entry.typed[id] || entry.unchecked?.includes(id));

/**
 * Why a player's hand cannot stand, said as soon as it is typed.
 * @param {Entry} entry @param {CardPlayer} player @param {Rules} rules
 * @returns {{text: string, call?: number} | null} `call` is a call that the rules do not allow.
 */
export function faultAt(entry, { id, name }, rules) {
  const hand = handOf(entry, id);
  if (hand === null) {
    const resting = entry.typed[id] === SAT_OUT && id !== entry.caller;
    return resting ? null : { text: t("score.blank_hand", { name }) };
  }
  if (hand > highestHand(rules))
    return { text: t("score.hand_too_high", { most: highestHand(rules) }) };
  if (id !== entry.caller || hand <= rules.yaniv_max) return null;
  return { text: t("score.call_too_high", { most: rules.yaniv_max }), call: hand };
}
