// What this browser remembers. Every value is stored with the version of its format.

import { standalone } from "./place.js";

// Apart, or signing out of a server at the same address would wipe games that only this phone has.
const PREFIX = standalone ? "yaniv-site:" : "yaniv:";
const FORMAT = 1;
/** What a full or forbidden localStorage refused, so that the visit at least goes on. */
const unstored = new Map();

/** @param {string} key @returns {any} undefined if there is none */
export function recall(key) {
  if (unstored.has(key)) return structuredClone(unstored.get(key));
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}");
    return stored.version === FORMAT ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value undefined forgets it */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify({ version: FORMAT, value }));
    unstored.delete(key);
  } catch {
    unstored.set(key, structuredClone(value));
  }
}

/** In a record of the `most` that were set last. @param {string} key @param {string} id @param {unknown} value @param {number} most */
export function rememberLatest(key, id, value, most) {
  const others = Object.entries(recall(key) ?? {}).filter(([each]) => each !== id);
  remember(key, Object.fromEntries([...others, [id, value]].slice(-most)));
}

/** Whether it will outlive this visit. @param {string} key */
export const isStored = (key) => !unstored.has(key);

export const isAllStored = () => [...unstored.values()].every((value) => value === undefined);

/** @param {string} start */
export function storedKeys(start) {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is forbidden, so `unstored` is all there is.
  }
  return [...keys].filter((key) => key.startsWith(start) && recall(key) !== undefined);
}
