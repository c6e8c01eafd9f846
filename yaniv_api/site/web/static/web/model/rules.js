// What follows from a table's rules. Those that a phone stored long ago lack the later options.

import { t } from "../lib/i18n.js";

/** The highest that a limit can be. */
const MOST_LIMIT = 1000;

/** @param {Rules} rules */
export const highestHand = (rules) => rules.hand_size * (rules.face_cards === "ranked" ? 13 : 10);

/** That is not out. @param {Rules} rules */
export const highestTotal = ({ ending, limit, out_at_limit }) =>
  ending === "open" ? Infinity : limit - (out_at_limit ? 1 : 0);

/** @param {Pick<Rules, "ending" | "limit">} rules */
export const highestReduction = ({ ending, limit }) => (ending === "open" ? MOST_LIMIT : limit);

/** @param {Rules} rules */
export const tieIsSafe = ({ tie = "assaf" }) => tie !== "assaf";

/** Each exact total that drops, rising. @param {Rules} rules @returns {Reduction[]} */
export function reductionsInForce({ halving, limit, reductions }) {
  const halves = halving ? [limit / 2, limit].filter(Number.isInteger) : [];
  const drops = [...halves.map((at) => ({ at, to: Math.floor(at / 2) })), ...reductions];
  return [...new Map(drops.map((each) => [each.at, each])).values()].sort((a, b) => a.at - b.at);
}

/** The options of `after` that differ. @param {Record<string, any>} before @param {Record<string, any>} after @returns {Partial<Rules>} */
export const changedRules = (before, after) =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
    ),
  );

/** The name of the preset that these are, in the options given. @param {Record<string, any>} rules @param {RulesReference} reference */
export const presetOf = (rules, { presets, options }) =>
  Object.keys(presets).find((preset) => {
    const changed = changedRules(presets[preset], rules);
    return options.every(({ name }) => !(name in changed));
  });

/** In words, how rules differ from the standard, apart from the limit or the lack of one. @param {Record<string, any>} rules @param {RulesReference} reference */
export function houseRules(rules, { defaults, options }) {
  /** @type {Record<string, Rules[keyof Rules] | undefined>} */
  const differences = changedRules(defaults, rules);
  return options.flatMap(({ name, label, value_labels }) => {
    const value = differences[name];
    if (value === undefined || name === "limit" || value === "open") return [];
    if (typeof value === "boolean") return value ? label : t("core.rule_off", { label });
    if (Array.isArray(value)) return value.map((each) => t("core.reduction", each)).join(", ");
    return `${label}: ${value_labels[String(value)] ?? value}`;
  });
}
