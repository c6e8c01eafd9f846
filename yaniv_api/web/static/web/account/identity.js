// Changing who this browser is, without losing what only it holds.

import { api } from "../core/api.js";
import { forgetUser, session, setSession } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { isUnsent, keptLedgers } from "../score/ledger.js";

/** @typedef {import("../core/session.js").Session} Session */

/** A guest has no password to come back with, so one whom a link replaces is kept here. */
const SET_ASIDE = "guests-set-aside";

/** @returns {Session[]} */
export const guestsSetAside = () => recall(SET_ASIDE) ?? [];

/** Try to send the rounds that wait on this phone, and say whether any still do. */
export async function roundsStillUnsent() {
  await Promise.all(keptLedgers().map((ledger) => ledger.send()));
  return keptLedgers().some(isUnsent);
}

/** Whether replacing this browser's user would matter to anyone. */
export async function isInUse() {
  const user = session()?.user;
  if (!user?.guest) return Boolean(user);
  try {
    return (await api.get("/matches?page_size=1")).results.length > 0;
  } catch {
    // A token that turned out to be revoked has left no session.
    return Boolean(session());
  }
}

/** @param {Session} next */
export async function switchTo(next) {
  const [last, worthKeeping] = [session(), await isInUse()];
  const same = last?.user.id === next.user.id;
  const aside = guestsSetAside().filter(({ user }) => user.id !== next.user.id);
  if (last?.user.guest && worthKeeping && !same) aside.push(last);
  else if (session()) await api.post("/auth/logout").catch(() => {});
  remember(SET_ASIDE, aside);
  if (last && !same) forgetUser();
  setSession(next);
}

/** The stored user may be out of date: another device can rename them, or sign them up. */
export async function refreshUser() {
  const before = session();
  if (!before) return;
  try {
    const user = await api.get("/me");
    setSession({ ...before, user, unnamed: before.unnamed && user.name === before.user.name });
  } catch (error) {
    if (session()) throw error;
  }
}
