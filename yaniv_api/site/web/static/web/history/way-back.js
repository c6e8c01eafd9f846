// A match's own Back arrow leads to the same place in the list or statistics that it was opened from.

import { pageBar } from "../widgets/controls.js";

// In sessionStorage, which outlives a reload but belongs to this tab alone.
const KEY = "yaniv:last-list";

/** @template Value @param {(storage: Storage) => Value} use */
function unlessForbidden(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const last = {
  address: unlessForbidden((storage) => storage.getItem(KEY)) ?? "/history",
  scroll: 0,
};
let returning = false;

export const lastList = () => last.address;

export function rememberList() {
  last.address = location.pathname + location.search;
  unlessForbidden((storage) => storage.setItem(KEY, last.address));
}

/** For a list that is opening. The router scrolls to what its state says. @param {AbortSignal} leaving */
export function keepPlace(leaving) {
  if (returning) history.replaceState({ scroll: last.scroll }, "");
  returning = false;
  leaving.addEventListener("abort", () => (last.scroll = scrollY));
}

/** @param {Child} title @param {Child} action */
export function barBackToList(title, action) {
  const bar = pageBar(last.address, title, action);
  bar.querySelector("a")?.addEventListener("click", () => (returning = true));
  return bar;
}
