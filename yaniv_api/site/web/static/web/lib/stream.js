// Following a match. `EventSource` cannot send a token, so the stream is read with `fetch`.

import { attempt, Problem } from "./api.js";

// Two missed heartbeats: a dead Wi-Fi link never closes the connection by itself.
const SILENCE_MS = 35_000;
const LONGEST_PAUSE_MS = 8000;

/**
 * @template View, Event
 * @typedef {object} Follower
 * @property {AbortSignal} signal Stops it.
 * @property {(view: View) => void} onView The whole view, at every connection.
 * @property {(event: Event) => void} onEvent Each event once, in order. After a reconnection
 *   the missed ones come too, although the view before them already includes them.
 * @property {(live: boolean) => void} [onStatus]
 * @property {(problem: Problem) => void} [onGone] The match is no longer this user's to see.
 * @property {() => boolean} [isOver] Asked when the stream closes: true ends the following.
 */

/**
 * Reconnects until told to stop.
 * @template {string} Path
 * @param {Api.Followed<Path>} path Such as /games/{id}.
 * @param {Follower<Api.View<Path>, Api.Event<Path>>} follower
 */
export async function follow(path, follower) {
  const { signal, onStatus } = follower;
  const cursor = { seq: -1, failures: 0 };

  /** @param {string} kind @param {any} data */
  function deliver(kind, data) {
    if (kind === "view") {
      // A server that has gone back to a backup numbers its events from there.
      if (cursor.seq < 0 || cursor.seq > data.version) cursor.seq = data.version;
      cursor.failures = 0;
      follower.onView(data);
      onStatus?.(true);
    } else if (data.seq > cursor.seq) {
      cursor.seq = data.seq;
      follower.onEvent(data);
    }
  }

  while (!signal.aborted) {
    try {
      const headers = () => (cursor.seq < 0 ? undefined : { "Last-Event-ID": String(cursor.seq) });
      const ended = await whileShown(signal, (shown) =>
        listen(path, deliver, { signal: shown, headers: headers() }),
      );
      if (!ended) continue;
      if (follower.isOver?.()) return;
    } catch (error) {
      if (error instanceof Problem && !error.retryable) return follower.onGone?.(error);
      // One break is routine, as when a phone is unlocked, and is mended before anyone notices.
      if (cursor.failures || !navigator.onLine) onStatus?.(false);
    }
    await pause(Math.min(LONGEST_PAUSE_MS, 400 * 2 ** cursor.failures++), signal);
  }
}

/**
 * Hold a connection only while the page is in view, waiting for that if need be. Over HTTP/1.1 all
 * of a browser's tabs share six, and a locked phone's may die unnoticed.
 * @param {AbortSignal} signal @param {(shown: AbortSignal) => Promise<void>} hold
 * @returns {Promise<boolean>} false if it was cut short, by hiding or by `signal`.
 */
export async function whileShown(signal, hold) {
  while (document.hidden && !signal.aborted) await wakeOn(document, "visibilitychange", signal);
  if (signal.aborted) return false;
  const connection = new AbortController();
  const [shown, hangUp] = [connection.signal, () => connection.abort()];
  signal.addEventListener("abort", hangUp, { signal: shown });
  document.addEventListener("visibilitychange", hangUp, { signal: shown });
  try {
    await hold(shown);
    return true;
  } catch (error) {
    if (shown.aborted) return false;
    throw error;
  } finally {
    hangUp();
  }
}

/**
 * One connection to a path's stream.
 * @param {string} path @param {(kind: string, data: any) => void} onFrame @param {Api.Options} options
 */
export async function listen(path, onFrame, options) {
  const connection = new AbortController();
  const { signal } = connection;
  const hangUp = () => connection.abort();
  options.signal?.addEventListener("abort", hangUp, { signal });
  addEventListener("offline", hangUp, { signal });
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  try {
    const response = await attempt("GET", `${path}/stream`, undefined, { ...options, signal });
    for await (const frame of frames(response)) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      const [kind, json] = [/^event: ([^\n]*)/m, /^data:([^\n]*)/m].map(
        (field) => frame.match(field)?.[1],
      );
      try {
        if (json) onFrame(kind ?? "", JSON.parse(json));
      } catch (error) {
        // A fault in a view must not pass for a lost connection.
        reportError(error);
      }
    }
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

/** @param {Response} response */
async function* frames({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
    const whole = (rest + chunk.value).split("\n\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
}

/** Wait, but no longer than the network's return. @param {number} ms @param {AbortSignal} [signal] */
export const pause = (ms, signal) => wakeOn(window, "online", signal, ms);

/** @param {EventTarget} target @param {string} type @param {AbortSignal} [signal] @param {number} [ms] */
function wakeOn(target, type, signal, ms) {
  return new Promise((resolve) => {
    const over = new AbortController();
    const wake = () => resolve(over.abort());
    if (ms !== undefined) setTimeout(wake, ms);
    target.addEventListener(type, wake, { signal: over.signal });
    signal?.addEventListener("abort", wake, { signal: over.signal });
  });
}
