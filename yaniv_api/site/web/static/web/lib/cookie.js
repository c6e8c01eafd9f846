// Safari clears a site's storage after a week away. The server keeps the session in a cookie too.

import { exchange, offline, Problem } from "./http.js";
import { session, sessionEvents, setSession, signedOut } from "./session.js";
import { recall } from "./storage.js";

const ADDRESS = "/session";

/** @type {Promise<void> | null} */
let asking = null;

/** With no session, take the cookie's if there is one. Throws if that cannot be known yet. */
export async function recoverSession() {
  if (session() || recall("cookie-spent")) return;
  asking ??= ask().catch((error) => {
    if (error instanceof Problem && !error.retryable) return;
    asking = null;
    throw error;
  });
  await asking;
}

async function ask() {
  const response = await exchange("POST", ADDRESS);
  if (response.status === 204) return;
  const recovered = await response.json().catch(() => Promise.reject(offline()));
  // What a signed-out phone still holds must not pass to another user.
  const wanted = signedOut()?.id ?? recovered.user.id;
  if (session() || wanted !== recovered.user.id) return;
  setSession(recovered);
  sessionEvents.dispatchEvent(new Event("swap"));
}

/** This is also how a page that asks for nothing else learns that it was signed out. */
export function renewCookie() {
  const held = session();
  if (held) exchange("PUT", held.unnamed ? `${ADDRESS}?unnamed` : ADDRESS).catch(() => {});
}

export const dropCookie = () => exchange("DELETE", ADDRESS).catch(() => {});
