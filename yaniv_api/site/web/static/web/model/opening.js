// Starting a scorecard on this phone, opening one, and making room for it.

import { api, Problem } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { standalone } from "../lib/place.js";
import { randomId } from "../lib/text.js";
import { findLedger, hold, isUnsent, keptLedgers } from "./ledger.js";
import { hasPlayed } from "./provisional.js";
import { bySeat, cardOf, FROM_THE_START } from "./record.js";
import { shelve, shelved, unshelve } from "./shelf.js";

const MOST_KEPT = 12;

/** With no server to ask for an old one again, it goes on the shelf. @param {Scorecard | Card} view @param {Partial<Kept>} [more] */
export function keep(view, more) {
  const ledger = hold(view, more);
  for (const old of keptLedgers().slice(MOST_KEPT))
    if (!isUnsent(old) && (!standalone || shelve(old.sheet))) old.forget();
  return ledger;
}

/** From this phone if it has it, so that it opens with no connection. @param {string} id */
export async function openLedger(id) {
  const known = findLedger(id);
  known?.change((kept) => (kept.opened = Date.now()));
  if (known) return known;
  const view = standalone ? shelved(id) : await api.get(`/scorecards/${id}`);
  if (!view) throw new Problem({ status: 404, code: "not_found", detail: t("core.not_here") });
  return keep(view);
}

/** @param {import("./ledger.js").Ledger} ledger */
export function forgetForGood(ledger) {
  ledger.forget();
  unshelve(ledger.id);
}

/**
 * A record with no rounds yet.
 * @param {Who[]} people @param {Rules} rules @param {string | null} [group] @returns {MatchRecord}
 */
export function blankRecord(people, rules, group) {
  const players = people.map((each) => ({ ...each, ...FROM_THE_START, id: randomId() }));
  const details = { title: "", note: "", played_at: new Date().toISOString() };
  return {
    ...details,
    group,
    rules,
    stopped: false,
    players,
    seating: players.map(({ id }) => id),
    rounds: [],
  };
}

/** A scorecard that can be played on before the server has heard of it. @param {MatchRecord} record @param {string} [rematch_of] */
export function startLedger(record, rematch_of) {
  const card = cardOf(randomId(), record);
  if (standalone) return keep(card, { rematch_of });
  const players = record.players.map(
    ({ id, name, person, starting_total, joined_after_round, left_after_round }) => ({
      id,
      name,
      person,
      starting_total,
      joined_after_round,
      left_after_round,
    }),
  );
  // As scored, where a hand that a correction left missing is sitting out.
  const rounds = record.rounds.map((round, index) => ({
    ...bySeat(round, players),
    id: round.id,
    sat_out: card.rounds[index].sat_out,
  }));
  const pending_create = { ...record, seating: card.seating, players, rounds };
  return keep(card, { pending_create, rematch_of });
}

/** The same table again, as the server would seat it. @param {import("./ledger.js").Ledger} earlier */
export function startRematch({ id, sheet }) {
  const real = sheet.players.filter(hasPlayed);
  const again = real.length > 1 ? real : sheet.players;
  const people = again.map(({ name, person }) => ({ name, person }));
  const { title, stake = null } = sheet;
  const record = { ...blankRecord(people, sheet.rules, sheet.group), title, stake };
  record.seating = sheet.seating.flatMap(
    (seat) => record.players[again.findIndex((each) => each.seat === seat)]?.id ?? [],
  );
  return startLedger(record, id);
}

/** The rematch that this phone has started of a scorecard, if any. @param {import("./ledger.js").Ledger} earlier */
export const rematchHere = (earlier) =>
  keptLedgers().find(({ kept }) => kept.rematch_of && findLedger(kept.rematch_of) === earlier);
