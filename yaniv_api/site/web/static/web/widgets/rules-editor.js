// Every house rule, with the ranges and descriptions that the server gives.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { plain, wholeNumber } from "../lib/text.js";
import { button, iconButton, more, segmented, toggle } from "./controls.js";
import { openForm } from "./dialog.js";
import { icon } from "./icons.js";

/** @typedef {Record<string, any>} Draft Rules, in which a number may be blank for now. */

/** What most tables change. The rest are behind More. */
const USUAL = ["limit", "yaniv_max", "assaf_penalty", "halving"];

/** The options of `after` that differ. @param {Draft} before @param {Draft} after @returns {Partial<Rules>} */
export const changedRules = (before, after) =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
    ),
  );

/**
 * @param {RulesReference} reference @param {Rules} rules
 * @param {(changes: Partial<Rules>) => unknown} save As for `openForm`, given only what was changed.
 */
export function editRules({ defaults, presets, options }, rules, save) {
  /** @type {Draft} */
  let draft = structuredClone(rules);
  const [presetRow, rows] = [h("div"), h("div")];

  function drawPresets() {
    const same = (/** @type {Rules} */ preset) => {
      const changed = changedRules(draft, preset);
      return options.every(({ name }) => !(name in changed));
    };
    const choices = Object.entries(presets).map(
      ([name, preset]) => /** @type {[Rules, string]} */ ([preset, t(`core.preset.${name}`)]),
    );
    const choose = (/** @type {Rules | undefined} */ preset) => {
      draft = structuredClone(preset ?? rules);
      drawRows();
    };
    redraw(
      presetRow,
      segmented(t("core.presets"), choices, Object.values(presets).find(same), choose),
    );
  }

  function drawRows() {
    const group = (/** @type {boolean} */ usual) =>
      options.filter(({ name }) => USUAL.includes(name) === usual);
    const drawn = (/** @type {RuleOption} */ each) => row(each, draft, drawPresets);
    const changed = changedRules(defaults, draft);
    const open = group(false).some(({ name }) => name in changed);
    redraw(rows, group(true).map(drawn), more(group(false).map(drawn), open));
  }

  drawPresets();
  drawRows();
  return openForm(t("core.house_rules"), [presetRow, rows], t("core.use_rules"), () => {
    const fault = options.map((option) => faultIn(option, draft)).find(Boolean);
    return fault ? Promise.reject(fault) : save(changedRules(rules, draft));
  });
}

/** @param {RuleOption} option @param {Draft} draft */
export function faultIn({ name, label, type, nullable, minimum, maximum }, draft) {
  const value = draft[name];
  if (type === "reductions") {
    /** @type {Reduction[]} */
    const all = value;
    const possible = all.every(
      ({ at, to }) => to !== null && to >= 0 && to < at && at <= draft.limit,
    );
    const distinct = new Set(all.map(({ at }) => at)).size === all.length;
    return !(possible && distinct) && t("core.bad_reduction", { limit: draft.limit });
  }
  const [least, most] = [minimum ?? 0, maximum ?? 0];
  const outside =
    type === "integer" && (value === null ? !nullable : !(value >= least && value <= most));
  return outside && t("core.out_of_range", { label, least, most });
}

/** @param {RuleOption} option @param {Draft} draft @param {() => void} onChange */
function row(option, draft, onChange) {
  const { label } = option;
  const set = (/** @type {unknown} */ value) => {
    draft[option.name] = value;
    onChange();
  };
  return h(
    "div",
    { class: ["rule", `rule-${isFewOrNone(option) ? "choice" : option.type}`] },
    h("div", null, h("b", null, label), h("small", { class: "muted" }, option.description)),
    control(option, draft[option.name], set),
  );
}

/** @param {RuleOption} option */
const isFewOrNone = ({ nullable, minimum, maximum }) =>
  nullable && (maximum ?? 0) - (minimum ?? 0) <= 1;

/** @param {RuleOption} option @param {any} value @param {(value: unknown) => void} set */
function control(option, value, set) {
  const { name, label, type, choices, value_labels, nullable, minimum, maximum } = option;
  const [least, most] = [minimum ?? 0, maximum ?? 0];
  if (type === "boolean") return toggle(label, value, set);
  if (type === "reductions") return reductionList(value, most, set);
  if (type === "choice")
    return segmented(
      label,
      choices.map((each) => [each, value_labels[each]]),
      value,
      set,
    );
  if (isFewOrNone(option))
    return segmented(
      label,
      [
        [null, value_labels.null],
        [least, least],
        [most, most],
      ],
      value,
      set,
    );
  const step = name === "limit" ? 50 : most > 20 && !nullable ? 5 : 1;
  const input = numberInput(label, value, set);
  input.placeholder = value_labels.null ?? "";
  const nudge = (/** @type {number} */ by) => () => {
    const next = (wholeNumber(input.value) ?? 0) + by;
    input.value = next < least && nullable ? "" : String(Math.min(most, Math.max(least, next)));
    set(wholeNumber(input.value));
  };
  return h(
    "div",
    { class: "stepper" },
    iconButton("minus", t("core.less", { label }), nudge(-step)),
    input,
    iconButton("plus", t("core.more", { label }), nudge(step)),
  );
}

/** @param {string} label @param {number | null} value @param {(value: number | null) => void} set */
function numberInput(label, value, set) {
  const oninput = () => set(plain(input.value) ? (wholeNumber(input.value) ?? NaN) : null);
  const input = h("input", {
    class: "number",
    inputmode: "numeric",
    "aria-label": label,
    value,
    oninput,
  });
  return input;
}

/** @param {{at: number | null, to: number | null}[]} list @param {number} most @param {(value: unknown) => void} set */
function reductionList(list, most, set) {
  const element = h("div", { class: "stack" });
  const change = (/** @type {typeof list} */ next) => {
    set((list = next));
    draw();
  };
  const draw = () =>
    redraw(
      element,
      list.map((each) =>
        h(
          "div",
          { class: "row" },
          numberInput(t("core.reduction_at"), each.at, (at) => (each.at = at)),
          icon("forward"),
          numberInput(t("core.reduction_to"), each.to, (to) => (each.to = to)),
          iconButton("trash", t("core.remove"), () =>
            change(list.filter((other) => other !== each)),
          ),
        ),
      ),
      list.length < most &&
        button(
          [icon("plus"), t("core.add_reduction")],
          () => change([...list, { at: null, to: null }]),
          { "data-key": "add" },
        ),
    );
  draw();
  return element;
}
