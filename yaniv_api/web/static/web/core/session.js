// Who this browser is signed in as.

import { recall, remember, storedKeys } from "./storage.js";

/** @typedef {{token: string, user: User, unnamed?: boolean}} Session `unnamed`: we chose the name. */

/** @returns {Session | undefined} */
export const session = () => recall("session");

/** @param {Session | undefined} next */
export const setSession = (next) => remember("session", next);

/** The user's own choice of name, or "". */
export const chosenName = () => (session()?.unnamed ? "" : (session()?.user.name ?? ""));

/** Sign out, and forget what was stored under "my." keys. */
export function forgetUser() {
  for (const key of ["session", ...storedKeys("my.")]) remember(key, undefined);
}
