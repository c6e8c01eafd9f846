// Changing the rules of a game that is under way.

import { h, redraw } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { highestReduction } from "../model/rules.js";
import { toggle } from "../widgets/controls.js";
import { confirmed } from "../widgets/dialog.js";
import { forScorecards, openRules, rulesReference } from "../widgets/rules-picker.js";
import { check, effects } from "./effects.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

/** @param {Partial<Rules>} rules @returns {Intent} */
export const ruleChange = (rules) => ({ type: "card", id: "", fields: { rules } });

/** Halvings that someone has had, and that a new limit would take back. @param {Card} before @param {Card} after */
function lostHalvings({ rules, rounds, reductions_in_force }, after) {
  if (!after.rules.halving) return [];
  const had = rounds.flatMap(({ results }) => results.map(({ reduction }) => reduction?.at));
  const lists = (/** @type {Reduction[]} */ list, /** @type {number} */ total) =>
    list.some(({ at }) => at === total);
  return reductions_in_force.filter(
    ({ at }) =>
      had.includes(at) &&
      at <= highestReduction(after.rules) &&
      !lists([...rules.reductions, ...after.reductions_in_force], at),
  );
}

/** @param {Ledger} ledger @param {Partial<Rules>} rules Only those that were changed. */
async function save(ledger, rules) {
  check(ledger, ruleChange(rules));
  const after = ledger.preview(ruleChange(rules));
  const lost = lostHalvings(ledger.sheet, after);
  const moves = h("div", { class: "stack" });
  let intent = ruleChange(rules);
  /** @param {boolean} keeping */
  function show(keeping) {
    const reductions = [...after.rules.reductions, ...lost];
    intent = ruleChange(keeping ? { ...rules, reductions } : rules);
    const unmoved = h("p", { class: "muted" }, t("score.nothing_moves"));
    redraw(moves, effects(ledger.sheet, ledger.preview(intent)) || unmoved);
  }

  if (lost.length || effects(ledger.sheet, after)) {
    show(false);
    const drops = listOf(lost.map((each) => t("core.reduction", each)));
    const label = t("score.keep_halving", { drops });
    const offer = h("label", { class: "rule" }, h("b", null, label), toggle(label, false, show));
    const question = { title: t("score.effects_title"), action: t("score.change_it"), calm: true };
    if (!(await confirmed({ ...question, details: [moves, lost.length > 0 && offer] })))
      return false;
  }
  ledger.submit(intent);
}

/** @param {Ledger} ledger */
export async function correctRules(ledger) {
  await openRules(forScorecards(await rulesReference()), ledger.sheet.rules, (changes) =>
    Object.keys(changes).length ? save(ledger, changes) : null,
  );
}
