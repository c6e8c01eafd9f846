// The judge works in the background, so asking for a review or an analysis can mean waiting for it.

import { api, offline, Problem, send } from "../lib/api.js";
import { pause } from "../lib/stream.js";

const SOONEST_MS = 500;
const BUSY_DELAYS_MS = [1000, 1000, 2000, 4000];

/** @template Answer @param {Promise<Answer>} asked @returns {Promise<Answer | null>} */
export const unlessUnfinished = (asked) =>
  asked.catch((error) =>
    error instanceof Problem && error.code === "match_not_finished" ? null : Promise.reject(error),
  );

/** Null while the game goes on. @param {string} id */
export const fetchReplay = (id) => unlessUnfinished(api.get(`/games/${id}/replay`));

/** @param {string} id @param {number} seat @param {AbortSignal} signal @returns {Promise<Review>} */
export async function fetchReview(id, seat, signal) {
  for (;;) {
    const response = await send("GET", `/games/${id}/review?seat=${seat}`);
    if (response.status !== 202) return response.json().catch(() => Promise.reject(offline()));
    await pause(Math.max(SOONEST_MS, Number(response.headers.get("Retry-After")) * 1000), signal);
    signal.throwIfAborted();
  }
}

/** It stores nothing, so a busy server is simply asked again. @param {Schemas["PositionRequest"]} position @param {AbortSignal} signal */
export async function fetchAnalysis(position, signal) {
  const ask = () => api.post("/analyse", position, { anonymous: true, signal });
  for (const delay of BUSY_DELAYS_MS) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Problem) || error.status !== 503) throw error;
      await pause(delay, signal);
    }
  }
  return ask();
}
