// Who this browser is signed in as.

import { recall, remember, storedKeys } from "./storage.js";

/** @typedef {{token: string, user: User, unnamed?: boolean}} Session `unnamed`: we chose the name. */

/** Fires "set" for each new session, and "swap" when what is on screen may be someone else's. */
export const sessionEvents = new EventTarget();

/** @returns {Session | undefined} */
export const session = () => recall("session");

/**
 * Whose session was ended from elsewhere, until someone signs in or chooses to be a guest.
 * @returns {{id?: string, guest?: boolean} | undefined}
 */
export const signedOut = () => recall("signed-out");

/** @param {Session} next */
export function setSession(next) {
  remember("session", next);
  for (const key of ["signed-out", "cookie-spent"]) remember(key, undefined);
  sessionEvents.dispatchEvent(new Event("set"));
}

/** The user's own choice of name, or "". */
export const chosenName = () => (session()?.unnamed ? "" : (session()?.user.name ?? ""));

/** The server has refused the token. The next view to open drops what the user left here. */
export function loseSession() {
  if (signedOut()) return;
  const user = session()?.user;
  remember("session", undefined);
  remember("signed-out", { id: user?.id, guest: user?.guest });
  sessionEvents.dispatchEvent(new Event("swap"));
}

/** Sign out, and forget what was stored under "my." keys. */
export function forgetUser() {
  for (const key of ["session", "signed-out", ...storedKeys("my.")]) remember(key, undefined);
  // Even if the server cannot be reached to remove it.
  remember("cookie-spent", true);
}
