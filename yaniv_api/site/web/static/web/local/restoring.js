// Reading a backup. Nothing is taken from a file unless all of it can be.

import { t } from "../lib/i18n.js";
import { FORMAT, recordIn, VERSION, viewOf } from "../model/entries.js";
import { LONGEST_NAME, MOST_POINTS, recordFaults } from "../model/record.js";
import { everyGame, shelve, unshelve } from "../model/shelf.js";
import { LARGEST_STAKE } from "../stakes/currencies.js";
import { faultIn } from "../widgets/rules-editor.js";

/** Far more than a browser would store. */
const MOST_MEGABYTES = 50;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** @typedef {(value: any) => unknown} Test */

/** @type {(least: number, most: number) => Test} */
const whole = (least, most) => (value) =>
  Number.isInteger(value) && value >= least && value <= most;
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || test(value);
/** @type {(test: Test) => Test} */
const nullable = (test) => (value) => value === null || value === undefined || test(value);
/** @type {(test: Test, most?: number) => Test} */
const listOf =
  (test, most = Infinity) =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(test);
/** @type {Test} */
const isText = (value) => typeof value === "string";
/** A server would refuse every later backup that had a bad one. @type {Test} */
const isName = (name) =>
  isText(name) && name.trim() && [...name].length <= LONGEST_NAME && !/\p{Cc}/u.test(name);

/** The name of the first field that fails its test. @param {Record<string, Test>} tests @param {any} value */
const badField = (tests, value) => Object.keys(tests).find((name) => !tests[name](value?.[name]));

/** @type {Test} */
const isStake = ({ per, amount, currency }) =>
  ["match", "point"].includes(per) &&
  whole(1, LARGEST_STAKE)(amount) &&
  /^[A-Z]{3}$/.test(currency);

/** @param {RulesReference} reference @param {any} rules */
const areRules = ({ options }, rules) =>
  Object.keys(rules).length === options.length &&
  options.every((option) => {
    const value = rules[option.name];
    if (option.type === "boolean") return typeof value === "boolean";
    if (option.type === "choice") return option.choices.includes(value);
    const pair = (/** @type {any} */ each) => [each?.at, each?.to].every(Number.isInteger);
    const isShaped = option.type === "reductions" ? listOf(pair) : nullable(Number.isInteger);
    return isShaped(value) && !faultIn(option, rules);
  });

/** @param {any} entry @param {RulesReference} reference */
function badFieldOf(entry, reference) {
  const seats = entry.players?.length;
  const [seat, gap] = [whole(0, seats - 1), whole(0, entry.rounds?.length)];
  const points = whole(-MOST_POINTS, MOST_POINTS);
  /** @type {Test} */
  const isPlayer = (player) =>
    !badField(
      {
        name: isName,
        starting_total: player?.joined_after_round ? points : optional(points),
        joined_after_round: optional(gap),
        left_after_round: nullable(gap),
      },
      player,
    );
  /** @type {Test} */
  const isRound = (round) =>
    !badField(
      {
        hand_totals: listOf(nullable(whole(0, MOST_POINTS)), seats),
        caller: (caller) => caller === null || (seat(caller) && points(round.hand_totals[caller])),
        sat_out: optional(listOf(seat)),
        adjustments: optional(listOf(nullable(points), seats)),
        note: optional(isText),
      },
      round,
    );
  return badField(
    {
      id: (id) => isText(id) && UUID.test(id),
      kind: (kind) => ["scorecard", "game"].includes(kind),
      title: optional(isText),
      note: optional(isText),
      played_at: (moment) => isText(moment) && !Number.isNaN(Date.parse(moment)),
      rules: (rules) => areRules(reference, rules),
      stake: nullable(isStake),
      players: listOf(isPlayer),
      seating: optional((all) => listOf(seat, seats)(all) && new Set(all).size === seats),
      rounds: listOf(isRound),
    },
    entry,
  );
}

/** @param {any} given @param {number} index @param {RulesReference} reference @returns {Card} */
function gameIn(given, index, reference) {
  const entry = { ...given, rules: { ...reference.defaults, ...given?.rules } };
  const field = badFieldOf(entry, reference);
  if (field) throw t("local.damaged_game", { number: index + 1, field });
  const [fault] = recordFaults(recordIn(entry));
  if (!fault) return viewOf(entry);
  const { code, name = "", number = 0, hand = 0, most = 0 } = fault;
  const cause = t(`score.fault.${code}`, { name, number, hand, most });
  throw t("local.impossible_game", { number: index + 1, cause });
}

/** @param {Blob} file @param {RulesReference} reference */
async function gamesIn(file, reference) {
  if (file.size > MOST_MEGABYTES * 1e6) throw t("local.too_large", { most: MOST_MEGABYTES });
  const text = await file.text();
  let read;
  try {
    read = JSON.parse(text);
  } catch {
    throw t(text.includes(FORMAT) ? "local.cut_short" : "local.not_a_backup");
  }
  if (read?.format !== FORMAT || !Array.isArray(read.matches)) throw t("local.not_a_backup");
  if (read.version > VERSION) throw t("local.newer_backup");
  return /** @type {unknown[]} */ (read.matches).map((each, at) => gameIn(each, at, reference));
}

/** It keeps the id that it was first played under, wherever it has been since. @param {Card & {origin_id?: string | null}} game */
const originOf = ({ id, origin_id }) => origin_id ?? id;

/** A game that is here already stays as it is. @param {Blob} file @param {RulesReference} reference */
export async function restore(file, reference) {
  const games = await gamesIn(file, reference);
  const known = new Set(everyGame().flatMap((game) => [game.id, originOf(game)]));
  /** @type {string[]} */
  const added = [];
  for (const game of games) {
    if (known.has(game.id) || known.has(originOf(game))) continue;
    known.add(game.id).add(originOf(game));
    if (!shelve(game)) {
      added.forEach(unshelve);
      throw t("local.no_room");
    }
    added.push(game.id);
  }
  return { restored: added.length, skipped: games.length - added.length };
}
