// Choosing rules: 100 or 200 at a glance, and everything else one tap away.

import { offline } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { catalogueOf, language, loadMessages, t } from "../lib/i18n.js";
import { highestReduction, houseRules, presetOf } from "../model/rules.js";
import { button, segmented } from "./controls.js";
import { icon } from "./icons.js";

/** By a browser's language: the rules of its country. @type {Record<string, string>} */
const LOCAL_PRESETS = { he: "israeli", ne: "dhumbal" };

const localPreset = () =>
  [language, ...navigator.languages].map((tag) => LOCAL_PRESETS[tag.split("-")[0]]).find(Boolean);

/** What GET /rules says. It comes with the messages, so it is there offline in each language. @returns {Promise<RulesReference>} */
export const rulesReference = () =>
  loadMessages("reference").then(
    () => catalogueOf("reference"),
    () => Promise.reject(offline()),
  );

/** Into the browser's cache. A fetch can be tried again after a failure, and an import cannot. */
export const fetchRulesEditor = () =>
  Promise.all([rulesReference(), fetch(new URL("./rules-editor.js", import.meta.url))]).then(
    ([, editor]) => editor.text(),
    () => Promise.reject(offline()),
  );

/**
 * @param {RulesReference} reference @param {Rules} rules
 * @param {(changes: Partial<Rules>) => unknown} save As for `openForm`, given only what was changed.
 */
export async function openRules(reference, rules, save) {
  await fetchRulesEditor();
  const { editRules } = await import("./rules-editor.js");
  editRules(reference, { ...reference.defaults, ...rules }, save, localPreset());
}

/** Without the options that are only about how cards are played. @param {RulesReference} reference */
export const forScorecards = (reference) => ({
  ...reference,
  options: reference.options.filter((each) => each.affects_scoring),
});

/** @param {Rules} rules */
export const limitInWords = ({ limit, ending }) =>
  ending === "open" ? t("core.no_limit") : t("core.limit", { limit });

/** @param {RulesReference} reference @param {Rules} rules @param {(rules: Rules) => void} onChange */
export function rulesPicker(reference, rules, onChange) {
  const element = h("div", { class: "rules-picker" });
  /** @param {Rules} next */
  const change = (next) => {
    onChange((rules = next));
    draw();
  };
  const offered = localPreset();
  const chosen = () => (offered && presetOf(rules, reference) === offered ? offered : rules.limit);
  /** @param {string | number} choice A preset or a limit. */
  function choose(choice) {
    if (typeof choice === "string") return change(reference.presets[choice]);
    const next = { ...(chosen() === offered ? reference.defaults : rules), limit: choice };
    const reductions = next.reductions.filter(({ at }) => at <= highestReduction(next));
    change({ ...next, reductions });
  }

  function draw() {
    const limits = [...new Set([100, 200, rules.limit])].sort((a, b) => a - b);
    /** @type {[string | number, Child][]} */
    const choices = limits.map((limit) => [limit, limit]);
    if (offered) choices.unshift([offered, h("small", null, t(`core.preset.${offered}`))]);
    const differences = [
      (rules.ending === "open" || chosen() === offered) && limitInWords(rules),
      ...houseRules(rules, reference),
    ].filter(Boolean);
    redraw(
      element,
      segmented(t("core.play_to"), choices, chosen(), choose),
      button(
        [icon("sliders"), t("core.house_rules")],
        () => openRules(reference, rules, (changes) => change({ ...rules, ...changes })),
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
