// With no server, the games that are no longer open on this phone. Each is stored as it is in an
// export, which takes a fifth of the room.

import { recall, isStored, remember, storedKeys } from "../lib/storage.js";
import { entryOf, viewOf } from "./entries.js";
import { keptLedgers } from "./ledger.js";

const KEY = "game.";

/** False if there is no room for it. @param {Card} sheet */
export function shelve(sheet) {
  const key = KEY + sheet.id;
  const before = recall(key);
  remember(key, { format: 2, entry: entryOf(sheet) });
  if (isStored(key)) return true;
  remember(key, before);
  return false;
}

/** @param {string} id */
export const unshelve = (id) => remember(KEY + id, undefined);

/** @param {string} id @returns {Card | undefined} */
export function shelved(id) {
  const stored = recall(KEY + id);
  return stored && viewOf(stored.entry);
}

/** The latest first. One that is open again is as its ledger has it. */
export function everyGame() {
  const open = keptLedgers().map(({ sheet }) => sheet);
  const others = storedKeys(KEY)
    .map((key) => key.slice(KEY.length))
    .filter((id) => !open.some((sheet) => sheet.id === id));
  return [...open, ...others.flatMap((id) => shelved(id) ?? [])].sort(
    (a, b) => Date.parse(b.played_at) - Date.parse(a.played_at),
  );
}
