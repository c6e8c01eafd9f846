// A stream can die with no sign, and its heartbeats are further apart than a short turn is long.
// So whenever a table is quieter than it should be, the server is asked directly.

import { Problem, send } from "../lib/api.js";

const TICK_MS = 250;
const [SHORTEST_QUIET_MS, LONGEST_QUIET_MS] = [5000, 30_000];
const DEADLINE_GRACE_MS = 1000;
const SLOW_ANSWER_MS = 2000;
// The first tries give up early, since the browser's other idle connections may be dead too.
const TIMEOUTS_MS = [3000, 3000, 5000, 10_000];
const RETRY_MS = 1000;

/** Short enough to leave most of a turn that began unheard. @param {Game} game */
function usualQuiet({ status, legal, turn_seconds, patience_seconds }) {
  if (status === "finished" || legal) return LONGEST_QUIET_MS;
  const quarter = (turn_seconds ?? patience_seconds) * 250;
  return Math.min(LONGEST_QUIET_MS, Math.max(SHORTEST_QUIET_MS, quarter));
}

export class Watchdog {
  #heardAt = Date.now();
  #failures = 0;
  #asking = false;

  /** @param {import("./live.js").LiveGame} live */
  constructor(live) {
    this.live = live;
  }

  start() {
    const { signal } = this.live;
    const ticking = setInterval(() => this.#tooQuiet && this.ask(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
    document.addEventListener("visibilitychange", () => this.ask(), { signal });
    for (const type of ["focus", "online"]) addEventListener(type, () => this.ask(), { signal });
  }

  heard() {
    this.#heardAt = Date.now();
    this.#failures = 0;
  }

  get #tooQuiet() {
    const { live } = this;
    const quiet = Date.now() - this.#heardAt;
    const late = live.game.deadline ? -live.msUntil(live.game.deadline) - DEADLINE_GRACE_MS : -1;
    return (
      quiet > (this.#failures ? RETRY_MS : usualQuiet(live.game)) || (late > 0 && quiet > late)
    );
  }

  async ask() {
    const { live } = this;
    if (this.#asking || document.hidden || live.game.rematch_id) return;
    this.#asking = true;
    const asked = Date.now();
    const doubt = () => this.#heardAt <= asked && live.setConnected(false);
    const slow = setTimeout(doubt, SLOW_ANSWER_MS);
    try {
      const signal = AbortSignal.timeout(TIMEOUTS_MS[this.#failures] ?? Math.max(...TIMEOUTS_MS));
      const route = /** @type {const} */ (`${live.path}/events?after=${live.received}`);
      const { events } = await (await send("GET", route, undefined, { signal })).json();
      this.heard();
      live.catchUp(events);
    } catch (error) {
      if (error instanceof Problem && error.status === 404) return live.stage.onGone(error);
      doubt();
      this.#heardAt = Date.now();
      this.#failures++;
    } finally {
      clearTimeout(slow);
      this.#asking = false;
    }
  }
}
