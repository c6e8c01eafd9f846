import { h } from "../lib/dom.js";
import { houseRules } from "../model/rules.js";
import { limitInWords, rulesReference } from "./rules-picker.js";
import { stakeInWords } from "./stakes.js";

/** @typedef {string | false} Fact */

/**
 * A table's limit, stake and house rules in a line, between other facts. The house rules come
 * once their words have arrived.
 * @param {Pick<Game, "rules" | "stake">} table
 * @param {{look: string, before?: Fact[], after: Fact[]}} line
 */
export function tableTerms({ rules, stake }, { look, before = [], after }) {
  const element = h("p", { class: look });
  /** @param {string[]} differences */
  function draw(differences) {
    const facts = [...before, limitInWords(rules), stakeInWords(stake), ...differences, ...after];
    element.textContent = facts.filter(Boolean).join(" · ");
  }
  draw([]);
  rulesReference().then((reference) => draw(houseRules(rules, reference)), console.warn);
  return element;
}
