// A browser has six connections to a host, so one tab listens and tells the others. It is the one
// that was last in view, since a phone may freeze the rest. Web Locks would need https.

import { session, sessionEvents } from "../lib/session.js";
import { followWaiting } from "./feed.js";

/** @typedef {{claim?: number, leaving?: boolean, user?: string, waiting?: Waiting}} Note */

export const NOTHING = { turns: [], invitations: [] };

/** @param {(waiting: Waiting, listening: boolean) => void} onChange `listening`: in this tab. */
export function followInOneTab(onChange) {
  const channel = new BroadcastChannel("yaniv-alerts");
  const tell = (/** @type {Note} */ note) => channel.postMessage(note);
  let connection = new AbortController();
  /** When this tab took over, or 0 while another listens. */
  let claim = 0;
  let token = session()?.token;

  function connect() {
    connection.abort();
    const user = session()?.user.id;
    if (!claim || !user) return;
    connection = new AbortController();
    followWaiting(connection.signal, (waiting) => {
      onChange(waiting, true);
      tell({ user, waiting });
    });
  }

  function takeOver() {
    if (claim) return;
    claim = Date.now() + Math.random();
    tell({ claim });
    connect();
  }

  function standDown() {
    claim = 0;
    connection.abort();
  }

  function followSession() {
    if (token === session()?.token) return;
    token = session()?.token;
    onChange(NOTHING, false);
    connect();
  }

  channel.onmessage = (/** @type {MessageEvent<Note>} */ { data }) => {
    if (data.leaving) takeOver();
    if (data.claim && data.claim > claim) standDown();
    else if (data.claim) tell({ claim });
    if (data.waiting && data.user === session()?.user.id) onChange(data.waiting, false);
  };
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    // A locked phone's connection may have died unnoticed.
    if (claim) connect();
    else takeOver();
  });
  addEventListener("pagehide", () => {
    if (claim) tell({ leaving: true });
    standDown();
  });
  for (const type of ["focus", "pageshow"]) addEventListener(type, takeOver);
  for (const type of ["storage", "reachable", "shown"]) addEventListener(type, followSession);
  for (const type of ["set", "swap"]) sessionEvents.addEventListener(type, followSession);
  takeOver();
}
