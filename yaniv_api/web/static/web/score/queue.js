// The rounds that wait on this phone. They go out one at a time, in order, each under its own key.

import { api, Problem } from "../core/api.js";
import { randomId } from "../core/text.js";

/** @typedef {import("./ledger.js").Ledger} Ledger */

/** @param {Round | undefined} a @param {Round | undefined} b */
export function sameRound(a, b) {
  const hands = (/** @type {Round} */ round) => round.hand_totals.join().replace(/,+$/, "");
  return Boolean(a && b && a.caller === b.caller && hands(a) === hands(b));
}

/** @param {Scorecard} view @param {Queued} item */
export const endsWith = ({ rounds }, item) =>
  rounds.length === item.number && sameRound(rounds.at(-1), item);

/** @param {Round} round @returns {Round} */
export const bare = ({ caller, hand_totals, sat_out }) => ({ caller, hand_totals, sat_out });

/** @param {Round} round @param {number} number @returns {Queued} */
export const queued = (round, number) => ({ ...bare(round), number, key: randomId() });

/**
 * Take a round out, or put another in its place. One that the server may hold stays as a marker.
 * @param {Kept} kept @param {string} key @param {Round} [replacement]
 */
export function withdraw(kept, key, replacement) {
  const index = kept.queue.findIndex((each) => each.key === key);
  const item = kept.queue[index];
  if (!item) return;
  const marker = item.tried && !item.refusal ? [{ ...item, withdrawn: true }] : [];
  const later = kept.queue.slice(index + 1);
  const scored = kept.view.rounds.length;
  // Where another phone's round stands in for this one, the later numbers are right as they are.
  if (!replacement && item.number <= scored) return void kept.queue.splice(index, 1, ...marker);
  const first = item.refusal ? scored + 1 : item.number;
  const renumbered = [...(replacement ? [replacement] : []), ...later].map((each, at) =>
    queued(each, first + at),
  );
  kept.queue.splice(index, Infinity, ...marker, ...renumbered);
}

/** The server has gone back to a backup, so the rounds that it lost go out again. @param {Kept} kept @param {Scorecard} view */
export function rewind(kept, view) {
  const lost = kept.view.rounds.slice(view.rounds.length);
  kept.queue.unshift(...lost.map((round) => queued(round, round.number)));
  kept.view = view;
}

/** Settle the first round in the queue. Throws if the server cannot be reached. @param {Ledger} ledger @param {Queued} item */
export async function settle(ledger, item) {
  const { key, number } = item;
  const onServer = () => sameRound(ledger.kept.view.rounds[number - 1], item);
  /** @param {Partial<Queued>} changes */
  const mark = (changes) =>
    ledger.change(({ queue }) =>
      Object.assign(queue.find((each) => each.key === key) ?? {}, changes),
    );
  try {
    if (item.withdrawn) await takeBack(ledger, item);
    else if (!onServer()) {
      mark({ tried: true });
      ledger.accept(await api.post(`${ledger.path}/rounds`, { ...bare(item), number }, { key }));
    }
  } catch (error) {
    if (!(error instanceof Problem) || error.retryable) throw error;
    if (item.withdrawn && error.code === "stale_version") return;
    if (error.status === 409) await ledger.refresh();
    const refusal = { code: error.code, detail: error.errors[0]?.detail ?? error.message };
    if (!item.withdrawn && !onServer()) return mark({ refusal });
  }
  // A round that was undone while it travelled stays for another pass, which takes it back.
  ledger.change(
    (kept) =>
      (kept.queue = kept.queue.filter(
        (each) => each.key !== key || each.withdrawn !== item.withdrawn,
      )),
  );
}

/** @param {Ledger} ledger @param {Queued} item */
async function takeBack(ledger, item) {
  const view = await api.get(ledger.path);
  if (!endsWith(view, item)) return ledger.accept(view);
  ledger.accept(await api.delete(`${ledger.path}/rounds/${item.number}?version=${view.version}`));
}
