// Choosing rules: 100 or 200 at a glance, and everything else one tap away.

import { api } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { recall, remember, storedKeys } from "../core/storage.js";
import { button, segmented } from "./controls.js";
import { icon } from "./icons.js";
import { editRules } from "./rules-editor.js";

/** GET /rules, from the last visit if there was one. @returns {Promise<RulesReference>} */
export async function rulesReference() {
  const key = `rules.${language}`;
  const fresh = api.get("/rules", { anonymous: true });
  fresh.then(
    (reference) => remember(key, reference),
    () => {},
  );
  const inAnotherLanguage = (/** @type {unknown} */ error) =>
    recall(storedKeys("rules.")[0]) ?? Promise.reject(error);
  return recall(key) ?? fresh.catch(inAnotherLanguage);
}

/** The ways in which rules differ from the standard, apart from the limit. @param {Rules} rules @param {Rules} defaults */
export function houseRules(rules, defaults) {
  const names = /** @type {(keyof Rules)[]} */ (Object.keys(defaults));
  return names
    .filter(
      (name) => name !== "limit" && JSON.stringify(rules[name]) !== JSON.stringify(defaults[name]),
    )
    .map((name) => {
      const [label, value] = [t(`core.rule.${name}`), rules[name]];
      if (typeof value === "boolean") return value ? label : t("core.rule_off", { label });
      if (Array.isArray(value))
        return value.map((each) => t("core.reduction", { ...each })).join(", ");
      return `${label}: ${typeof value === "string" ? t(`core.choice.${value}`) : value}`;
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
    const differences = houseRules(rules, reference.defaults);
    redraw(
      element,
      segmented(t("core.play_to"), choices, rules.limit, changeLimit),
      button([icon("sliders"), t("core.house_rules")], () => editRules(reference, rules, change), {
        "data-key": "rules",
      }),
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
