// Choosing rules: 100 or 200 at a glance, and everything else one tap away.

import { offline } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { catalogueOf, loadMessages, t } from "../lib/i18n.js";
import { button, segmented } from "./controls.js";
import { icon } from "./icons.js";
import { changedRules, editRules } from "./rules-editor.js";

/** What GET /rules says. It comes with the messages, so it is there offline in each language. @returns {Promise<RulesReference>} */
export const rulesReference = () =>
  loadMessages("reference").then(
    () => catalogueOf("reference"),
    () => Promise.reject(offline()),
  );

/** Without the options that are only about how cards are played. @param {RulesReference} reference */
export const forScorecards = (reference) => ({
  ...reference,
  options: reference.options.filter((each) => each.affects_scoring),
});

/** @param {Rules} rules */
export const limitInWords = ({ limit, ending }) =>
  ending === "open" ? t("core.no_limit") : t("core.limit", { limit });

/** How rules differ from the standard, apart from what `limitInWords` says. @param {Rules} rules @param {RulesReference} reference */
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

/** @param {RulesReference} reference @param {Rules} rules @param {(rules: Rules) => void} onChange */
export function rulesPicker(reference, rules, onChange) {
  const element = h("div", { class: "rules-picker" });
  /** @param {Rules} next */
  const change = (next) => {
    onChange((rules = next));
    draw();
  };
  /** @param {number} limit */
  const changeLimit = (limit) =>
    change({ ...rules, limit, reductions: rules.reductions.filter(({ at }) => at <= limit) });

  function draw() {
    const limits = [...new Set([100, 200, rules.limit])].sort((a, b) => a - b);
    const choices = limits.map((limit) => /** @type {[number, number]} */ ([limit, limit]));
    const differences = [
      rules.ending === "open" && t("core.no_limit"),
      ...houseRules(rules, reference),
    ].filter(Boolean);
    redraw(
      element,
      segmented(t("core.play_to"), choices, rules.limit, changeLimit),
      button(
        [icon("sliders"), t("core.house_rules")],
        () => editRules(reference, rules, (changes) => change({ ...rules, ...changes })),
        {
          "data-key": "rules",
        },
      ),
      h(
        "p",
        { class: "muted" },
        differences.join(" · ") ||
          t("core.standard_rules", { most: rules.yaniv_max, penalty: rules.assaf_penalty }),
      ),
    );
  }
  draw();
  return element;
}
