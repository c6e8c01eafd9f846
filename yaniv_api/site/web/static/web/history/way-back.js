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
  shown: 0,
};
let returning = false;

export const lastList = () => last.address;

/** How far this list had been read. It is in the history's entry, and so outlasts a reload. @returns {number} */
export const rowsShown = () => history.state?.shown ?? 0;

/** @param {number} shown */
export function noteRowsShown(shown) {
  last.shown = shown;
  history.replaceState({ shown, scroll: scrollY }, "");
}

export function rememberList() {
  if (!returning) last.shown = rowsShown();
  last.address = location.pathname + location.search;
  unlessForbidden((storage) => storage.setItem(KEY, last.address));
}

/** For a list that is opening. The router scrolls to what its state says. @param {AbortSignal} leaving */
export function keepPlace(leaving) {
  if (returning) history.replaceState({ scroll: last.scroll, shown: last.shown }, "");
  returning = false;
  leaving.addEventListener("abort", () => (last.scroll = scrollY));
}

/** @param {Child} title @param {Child} action */
export function barBackToList(title, action) {
  const bar = pageBar(last.address, title, action);
  bar.querySelector("a")?.addEventListener("click", () => (returning = true));
  return bar;
}
