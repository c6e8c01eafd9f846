// Telling the server of a scorecard that was started on this phone.

import { api, Problem } from "../lib/api.js";
import { fold } from "../lib/text.js";
import { rename } from "./queue.js";

/** Two phones that start a rematch further apart than this are at different games. */
const ONE_SITTING_MS = 12 * 60 * 60_000;

/** @typedef {NonNullable<Kept["pending_create"]>} Start */

/** Shut out of its group since the game began, the scorer still keeps the game. @param {Start} body @param {string} key */
export const create = (body, key) =>
  api
    .post("/scorecards", body, { key })
    .catch((error) =>
      body.group && [403, 404].includes(error.status)
        ? api.post("/scorecards", { ...body, group: null }, { key })
        : Promise.reject(error),
    );

/**
 * The one rematch that every phone at the table gets. Null if this must be a scorecard of its own.
 * @param {{id: string, requireSent(): Promise<void>}} earlier @param {Start} body
 */
export async function joinRematch(earlier, { played_at = "" }) {
  const began = Date.parse(played_at);
  /** @param {string} id @returns {Promise<Scorecard>} */
  async function after(id) {
    const next = await api.post(`/scorecards/${id}/rematch`, { played_at });
    // This phone sat that game out.
    return next.finished_at && Date.parse(next.finished_at) < began ? after(next.id) : next;
  }
  try {
    await earlier.requireSent();
    const view = await after(earlier.id);
    return Math.abs(Date.parse(view.played_at) - began) < ONE_SITTING_MS ? view : null;
  } catch (error) {
    if (error instanceof Problem && !error.retryable && error.status !== 401) return null;
    throw error;
  }
}

/** A rematch's players have the server's ids. Another phone may have renamed one since. @param {Kept} kept @param {Card} view */
export function adoptPlayers(kept, view) {
  const own = kept.view.players;
  const named = (/** @type {CardPlayer[]} */ players, /** @type {CardPlayer} */ { name }) =>
    players.find((each) => fold(each.name) === fold(name));
  for (const player of own) {
    const inSeat = view.players[player.seat];
    const isRenamed = inSeat && !inSeat.joined_after_round && !named(own, inSeat);
    const same = named(view.players, player) ?? (isRenamed ? inSeat : player);
    rename(kept, player.id, same.id);
  }
}
