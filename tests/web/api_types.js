// Never run. `make lint` compiles it, and fails if a line that expects an error has none.

import { api, send } from "../../yaniv_api/site/web/static/web/lib/api.js";
import { follow } from "../../yaniv_api/site/web/static/web/lib/stream.js";

/** @typedef {import("../../yaniv_api/site/web/static/web/table/live.js").LiveGame} LiveGame */

/** @param {string} id @param {LiveGame} live */
export async function wrongRequests(id, live) {
  // @ts-expect-error No such route.
  await api.get(`/scorecard/${id}`);
  // @ts-expect-error An id does not swallow the rest of the path.
  await api.get(`/games/${id}/hints`);
  // @ts-expect-error A path that could be anything.
  await api.get(id);
  // @ts-expect-error Not with this method.
  await api.put(`/games/${id}`);
  // @ts-expect-error Nor as a single attempt.
  await send("PUT", `/games/${id}`);
  // @ts-expect-error The body is required.
  await api.post(`/games/${id}/turn`);
  // @ts-expect-error A field is missing.
  await api.post(`/games/${id}/turn`, { discard: ["AS"] });
  // @ts-expect-error A field is unknown.
  await api.post("/games", { bot: ["weak"] });
  // @ts-expect-error A value is none of the choices.
  await live.write("post", "/bots", { level: "best" });
  // @ts-expect-error A scorecard's route.
  await live.write("post", "/rounds");
}

/** @param {string} id @param {AbortSignal} signal */
export async function wrongReadings(id, signal) {
  // @ts-expect-error A game's field.
  (await api.get(`/scorecards/${id}`)).turn_seat;
  // @ts-expect-error A 204 has no body.
  (await api.delete("/me")).id;
  const { next } = await api.get("/matches?page_size=1");
  // @ts-expect-error The next page is typed like the first.
  if (next) (await api.get(next)).results[0].turn_seat;
  // @ts-expect-error No such stream.
  await follow(`/matches/${id}`, { signal, onView() {}, onEvent() {} });
  await follow(`/games/${id}`, {
    signal,
    // @ts-expect-error A scorecard's field.
    onView: (view) => view.members,
    // @ts-expect-error Another event's field.
    onEvent: ({ type, data }) => type === "turn_played" && data.winners,
  });
}

/** @param {string} id */
export async function defaultsMayBeLeftOut(id) {
  await api.post(`/games/${id}/bots`, {});
  await api.post(`/games/${id}/turn`, { discard: ["AS"], draw: "stock" });
}
