// Opened from a scorecard, a position starts with that table's rules, names and totals.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { atTable } from "../widgets/seats.js";
import { MOST_RIVALS, newRival } from "./position.js";

/**
 * Fills in `position`, and again whenever another player is chosen. Null if there is no such table.
 * @param {string | null} id @param {Position} position @param {() => void} onChange
 */
export async function fromScorecard(id, position, onChange) {
  if (!id) return null;
  const { openLedger } = await import("../model/opening.js");
  const ledger = await openLedger(encodeURIComponent(id)).catch(() => null);
  if (!ledger) return null;
  const { sheet, path } = ledger;
  // Once it is over, nobody knows which round's totals are meant.
  const over = sheet.status === "finished";
  const players = atTable(sheet).filter(({ out }) => over || !out);
  position.rules = sheet.rules;
  if (players.length < 2 || players.length > MOST_RIVALS + 1) return { path, choice: null };

  const everyone = players.map(({ name, total }) => ({
    ...newRival(sheet.rules),
    name,
    total: over ? 0 : total,
  }));
  /** @param {number} place */
  const sit = (place) => {
    position.total = everyone[place].total;
    position.rivals = [...everyone.slice(place + 1), ...everyone.slice(0, place)];
  };
  const own = Math.max(
    0,
    players.findIndex(({ seat }) => seat === sheet.your_seat),
  );
  const select = h(
    "select",
    { onchange: () => (sit(select.selectedIndex), onChange()) },
    players.map(({ name }, place) => h("option", { selected: place === own }, name)),
  );
  sit(own);
  return { path, choice: h("label", { class: "row analyse-whose" }, t("review.whose"), select) };
}
