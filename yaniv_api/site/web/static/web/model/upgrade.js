// Opening what version 1 left on a phone. It had no ids, so stand-ins serve until the server's come.

import { randomId } from "../lib/text.js";
import { plan, rename } from "./queue.js";
import { playedOf, recordOf, sameScores } from "./record.js";

/** @param {KeptV1["view"]} view @returns {Card} */
const viewWithIds = (view) => ({
  ...view,
  rules: { ...view.rules, assaf_adds_hand: true, max_rounds: null },
  seating: view.players.map(({ seat }) => seat),
  players: view.players.map((player) => ({ ...player, id: randomId(), took_part: true })),
  rounds: view.rounds.map((round) => ({ ...round, id: randomId() })),
});

/** A seat that has gone since keeps an id too, so that its hand is asked about. @param {Card} view */
const seatsOf = ({ players }) =>
  Array.from({ length: 16 }, (_, seat) => players[seat] ?? { id: randomId() });

/** @param {KeptV1} old @returns {Kept} */
export function upgraded({ view: oldView, queue, allowance, entry, draft, unborn, ...rest }) {
  const view = viewWithIds(oldView);
  const seats = seatsOf(view);
  const entered = queue.map(({ key }) => key);
  /** @type {Kept} */
  const kept = {
    ...rest,
    format: 2,
    view,
    queue: [],
    entered,
    pending_create: unborn,
    stand_ins: true,
  };
  if (allowance)
    kept.queue.push({
      type: "card",
      key: randomId(),
      id: "",
      fields: { rules: { yaniv_max: allowance } },
    });
  for (const [index, { key, number, tried, withdrawn, refusal, ...played }] of queue.entries()) {
    const rivals = view.rounds.slice(queue[0].number - 1).map(({ id }) => id);
    /** @type {AddRound} */
    const change = {
      type: "add",
      key,
      id: key,
      round: playedOf(played, seats),
      number,
      rivals,
      distinct: entered,
    };
    if (index === 0 && tried && !refusal) {
      // Only the very same request shows whether the server has it.
      const body = { ...played, number };
      kept.sent = { change, version: -1, request: { method: "post", route: "/rounds", body, key } };
      if (withdrawn)
        kept.queue.push({ type: "delete", key: randomId(), id: key, number, was: change.round });
    } else if (!withdrawn) kept.queue.push(change);
  }

  const ids = plan(kept).record.rounds.map(({ id }) => id);
  const byPlayer = (/** @type {Record<number, string>} */ typed) =>
    Object.fromEntries(Object.entries(typed).map(([seat, sum]) => [seats[Number(seat)].id, sum]));
  if (draft) kept.draft = { typed: byPlayer(draft.typed), known: ids.slice(0, draft.number - 1) };
  if (entry) {
    const { mode, number, caller, found } = entry;
    const isNew = mode === "add" || mode === "insert";
    kept.entry = {
      key: randomId(),
      mode: isNew ? mode : "correct",
      id: (!isNew && (entry.key ?? ids[number - 1])) || randomId(),
      number,
      caller: caller === null ? null : seats[caller].id,
      players: entry.seats.map((seat) => seats[seat].id),
      typed: byPlayer(entry.typed),
      at: seats[entry.at].id,
      replacing: entry.replacing,
      known: mode === "add" ? ids.slice(0, number - 1) : ids,
      before: mode === "insert" ? ids[number - 1] : undefined,
      was: !isNew && found ? playedOf(found, seats) : undefined,
    };
  }
  return kept;
}

/** Swap the stand-ins for the ids in the server's view. @param {Kept} kept @param {Card} view */
export function adoptIds(kept, view) {
  if (!kept.stand_ins) return;
  delete kept.stand_ins;
  for (const { id, seat } of kept.view.players) rename(kept, id, view.players[seat]?.id ?? id);
  const unmatched = recordOf(view).rounds;
  for (const round of recordOf(kept.view).rounds) {
    const index = unmatched.findIndex((other) => sameScores(other, round));
    if (index >= 0) rename(kept, round.id, unmatched.splice(index, 1)[0].id);
  }
}

/** Version 1's request brought no id, so its answer says which round it became. @param {Kept} kept @param {Card} view */
export function identifySent(kept, view) {
  const change = kept.sent?.version === -1 && kept.sent.change;
  if (!change || change.type !== "add") return;
  const { rounds } = recordOf(view);
  const stored = [...rounds.slice(change.number - 1), ...rounds].find((each) =>
    sameScores(each, change.round),
  );
  if (!stored) return;
  rename(kept, `"id":"${change.id}"`, `"id":"${stored.id}"`);
  for (const each of kept.queue)
    if (each.type === "add") each.rivals = each.rivals.filter((id) => id !== stored.id);
  kept.entered.push(stored.id);
}
