// Changing who this browser is, without losing what only it holds.

import { api } from "../lib/api.js";
import { recoverSession } from "../lib/cookie.js";
import { loadMessages, t } from "../lib/i18n.js";
import { forgetUser, session, setSession, signedOut } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";
import { unsentLedgers } from "../model/unsent.js";
import { mayDiscardUnsent } from "../widgets/unsent.js";

/** @typedef {import("../lib/session.js").Session} Session */

/** A guest has no password to come back with, so one whom a link replaces is kept here. */
const SET_ASIDE = "guests-set-aside";

/** @returns {Session[]} */
export const guestsSetAside = () => recall(SET_ASIDE) ?? [];

/** Try to send the rounds that wait on this phone, and say whether any still do. */
export async function roundsStillUnsent() {
  if (!unsentLedgers().length) return false;
  await loadMessages("score");
  await Promise.all(unsentLedgers().map((ledger) => ledger.send()));
  return unsentLedgers().length > 0;
}

/** @param {string} token */
const sentWith = (token) => ({ anonymous: true, headers: { Authorization: `Bearer ${token}` } });

/** Whether `next` was signed out here, or is the account that such a guest became. @param {Session} next */
async function isBack(next) {
  const last = signedOut();
  if (!last?.guest || last.id === next.user.id) return last?.id === next.user.id;
  const reads = unsentLedgers().map(({ path }) => api.get(path, sentWith(next.token)));
  return (await Promise.allSettled(reads)).every(({ status }) => status === "fulfilled");
}

/** What a signed-out phone still holds is sent by its own user, and by nobody else. @param {Session} next */
export async function admit(next) {
  if (signedOut() && !(await isBack(next))) {
    if (!(await mayDiscardUnsent())) {
      // A guest who was set aside has no other token.
      if (!guestsSetAside().some(({ token }) => token === next.token))
        await api.post("/auth/logout", undefined, sentWith(next.token)).catch(() => {});
      throw t("account.unsent_kept");
    }
    forgetUser();
  }
  setSession(next);
  roundsStillUnsent().catch(console.warn);
}

/** Whether replacing this browser's user would matter to anyone. */
export async function isInUse() {
  await recoverSession();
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
  if (last && !same && !signedOut()) forgetUser();
  await admit(next);
  remember(SET_ASIDE, aside);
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
