// The figures that are kept for each player: how each reads, and which way is better.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";

/**
 * @typedef {object} Measure
 * @property {Exclude<keyof PlayerStats, "player_key" | "name" | "bot" | "you" | "recent_form">} key
 * @property {Intl.NumberFormatOptions} [format]
 * @property {boolean} [lowWins]
 * @property {boolean} [neutral] More is neither better nor worse.
 */

/** @type {Intl.NumberFormatOptions} */
const PERCENT = { style: "percent" };
const decimals = (/** @type {number} */ count) => ({
  minimumFractionDigits: count,
  maximumFractionDigits: count,
});

/** @type {Measure[]} */
export const MEASURES = [
  { key: "matches" },
  { key: "wins" },
  { key: "win_rate", format: PERCENT },
  { key: "average_place", format: decimals(2), lowWins: true },
  { key: "points_per_round", format: decimals(1), lowWins: true },
  { key: "calls", neutral: true },
  { key: "call_success_rate", format: PERCENT },
  { key: "assafs_made" },
  { key: "assafs_suffered", lowWins: true },
  { key: "halvings" },
  { key: "best_streak" },
];

/** @param {Measure} measure */
export const labelOf = ({ key }) => t(`history.measure.${key}`);

/** @param {PlayerStats} player @param {Measure} measure */
export const valueOf = (player, { key, format }) =>
  player[key]?.toLocaleString(language, format) ?? "–";

/** @param {PlayerStats} player */
export const whoBadges = ({ you }) => you && h("span", { class: "badge" }, t("history.you"));
