// What a phone keeps when its user is signed out from elsewhere.

import { remember, storedKeys } from "../lib/storage.js";
import { isUnsent, keptLedgers } from "./ledger.js";

export const unsentLedgers = () => keptLedgers().filter(isUnsent);

export function forgetAllButUnsent() {
  const ids = unsentLedgers().map(({ path }) => path.split("/")[2]);
  for (const key of storedKeys("my.")) {
    if (!ids.some((id) => key.endsWith(id))) remember(key, undefined);
  }
}
