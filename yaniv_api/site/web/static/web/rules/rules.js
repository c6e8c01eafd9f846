// How to play, for the newcomer at the table. It tells the rules in its address, or a `?scorecard=`'s.

import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { standalone } from "../lib/place.js";
import { recall, remember } from "../lib/storage.js";
import { openLedger } from "../model/opening.js";
import { houseRules } from "../model/rules.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { faultIn } from "../widgets/rules-editor.js";
import { readRules, rulePairs, rulesAddress, shareRules } from "../widgets/rules-link.js";
import { limitInWords, openRules, rulesReference } from "../widgets/rules-picker.js";
import { steps, tips } from "./steps.js";

/** An option that no table could have is left as the preset has it. @param {URLSearchParams} query @param {RulesReference} reference */
function linkedRules(query, reference) {
  const { rules, base, unreadable } = readRules(query, reference);
  for (const option of reference.options) {
    if (!faultIn(option, rules)) continue;
    unreadable.push(`${option.name}=${query.get(option.name)}`);
    Object.assign(rules, { [option.name]: base[/** @type {keyof Rules} */ (option.name)] });
  }
  const isLinked = ["preset", ...Object.keys(rules)].some((name) => query.has(name));
  return { rules, unreadable, isLinked };
}

/** @param {Rules} rules @param {RulesReference} reference @param {boolean} isLinked */
function waysOn(rules, reference, isLinked) {
  // The next game that is set up starts on a link's rules.
  const forScoring = () => isLinked && remember("my.rules", rules);
  const forPlaying = () =>
    isLinked && remember("my.game-setup", { ...recall("my.game-setup"), rules });
  const change = (/** @type {Partial<Rules>} */ changes) => {
    navigate(rulesAddress({ ...rules, ...changes }, reference));
  };
  return [
    !standalone &&
      h(
        "a",
        { class: ["button", isLinked && "primary"], href: "/play", onclick: forPlaying },
        icon("play"),
        t("rules.practise"),
      ),
    h(
      "a",
      { class: "button", href: "/", onclick: forScoring },
      icon("score"),
      t("rules.keep_score"),
    ),
    button([icon("sliders"), t("core.house_rules")], () => openRules(reference, rules, change)),
  ];
}

/** @param {Page} page */
export default async function guide({ root, query, setTitle }) {
  setTitle(t("rules.title"));
  const id = query.get("scorecard");
  const [reference, ledger] = await Promise.all([
    rulesReference(),
    id ? openLedger(encodeURIComponent(id)).catch(() => null) : null,
  ]);
  const { unreadable, isLinked, ...linked } = linkedRules(query, reference);
  const rules = { ...linked.rules, ...ledger?.sheet.rules };
  const here = [limitInWords(rules), ...houseRules(rules, reference)];
  const ways = ledger
    ? h("a", { class: "button primary", href: ledger.path }, t("rules.back"))
    : waysOn(rules, reference, isLinked);
  const analysing = ledger
    ? `?scorecard=${ledger.id}`
    : `?${new URLSearchParams(rulePairs(rules, reference.defaults))}`;
  root.append(
    h(
      "div",
      { class: "page" },
      h("h1", null, t("rules.title")),
      h("p", { class: "guide-lead" }, t("rules.lead")),
      !standalone &&
        !ledger &&
        h(
          "a",
          { class: ["button guide-learn", !isLinked && "primary"], href: "/learn" },
          icon("play"),
          t("rules.learn"),
        ),
      unreadable.length > 0 &&
        h("p", { class: "notice" }, t("rules.unreadable", { parts: listOf(unreadable) })),
      (ledger || isLinked) &&
        h(
          "section",
          { class: "panel stack guide-here" },
          h("p", null, h("b", null, t("rules.here")), " ", here.join(" · ")),
          h(
            "div",
            { class: "row wrap" },
            !ledger && ways,
            button([icon("share"), t("core.rules_link")], () => shareRules(rules, reference)),
          ),
        ),
      steps(rules),
      tips(rules),
      h(
        "div",
        { class: "row wrap" },
        (ledger || !isLinked) && ways,
        !standalone &&
          h(
            "a",
            { class: "button", href: `/analyse${analysing}`.replace(/\?$/, "") },
            icon("eye"),
            t("rules.analyse"),
          ),
      ),
    ),
  );
}
