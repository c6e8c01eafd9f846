// What a league table can truly be said to show.

import { listOf, t } from "../lib/i18n.js";
import { nameOf } from "../widgets/seats.js";

export const FIRST_RATING = 1000;
const MOST_NAMED = 3;

/** @param {Standing[]} players @param {boolean} clear */
export function verdictOf(players, clear) {
  const names = players.filter(({ contender }) => contender).map(nameOf);
  if (clear) return t("standings.clear", { name: names[0] });
  if (names.length < 2) return t("standings.too_early");
  const others = t("standings.others", { count: names.length - MOST_NAMED + 1 });
  const named = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), others] : names;
  return t("standings.too_close", { names: listOf(named) });
}

/** @param {Standing} player */
export const rangeInWords = ({ rating_low: low, rating_high: high }) =>
  t("standings.range", { low, high });
