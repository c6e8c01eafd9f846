// A review is worked out in the background, so asking for one can mean waiting for it.

import { offline, send } from "../core/api.js";
import { pause } from "../core/stream.js";

const SOONEST_MS = 500;

/** @param {string} id @param {number} seat @param {AbortSignal} signal @returns {Promise<Review>} */
export async function fetchReview(id, seat, signal) {
  for (;;) {
    const response = await send("GET", `/games/${id}/review?seat=${seat}`);
    if (response.status !== 202) return response.json().catch(() => Promise.reject(offline()));
    await pause(Math.max(SOONEST_MS, Number(response.headers.get("Retry-After")) * 1000), signal);
    signal.throwIfAborted();
  }
}
