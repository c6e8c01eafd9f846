// Every house rule, with the ranges and descriptions that the server gives.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { plain, wholeNumber } from "../lib/text.js";
import { changedRules, highestReduction, houseRules, presetOf } from "../model/rules.js";
import { button, iconButton, more, segmented, toggle } from "./controls.js";
import { openForm } from "./dialog.js";
import { icon } from "./icons.js";

/** @typedef {Record<string, any>} Draft Rules, in which a number may be blank for now. */

/** What most tables change. The rest are behind More. */
const USUAL = ["limit", "yaniv_max", "assaf_penalty", "halving"];

/**
 * @param {RulesReference} reference @param {Rules} rules
 * @param {(changes: Partial<Rules>) => unknown} save @param {string} [first] The preset to offer first.
 */
export function editRules(reference, rules, save, first) {
  const { presets, options } = reference;
  /** @type {Draft} */
  let draft = structuredClone(rules);
  const [head, rows] = [h("div", { class: "rules-head" }), h("div")];
  const usual = options.filter(({ name }) => USUAL.includes(name));
  const rare = options.filter(({ name }) => !USUAL.includes(name));

  /** With whatever is changed out of sight, so that a preset holds no surprise. */
  function drawHead() {
    const names = Object.keys(presets).sort((a, b) => Number(b === first) - Number(a === first));
    /** @type {[string | undefined, string][]} */
    const choices = names.map((name) => [name, t(`core.preset.${name}`)]);
    const choose = (/** @type {string | undefined} */ name) => {
      draft = structuredClone(name ? presets[name] : rules);
      drawHead();
      drawRows();
    };
    const hidden = houseRules(draft, { ...reference, options: rare });
    if (draft.ending === "open") hidden.unshift(t("core.no_limit"));
    redraw(
      head,
      segmented(t("core.presets"), choices, presetOf(draft, reference), choose),
      hidden.length > 0 && h("small", { class: "muted" }, hidden.join(" · ")),
    );
  }

  function drawRows() {
    const drawn = (/** @type {RuleOption} */ each) => row(each, draft, drawHead);
    const [scoring, playing] = [true, false].map((scores) =>
      rare.filter(({ affects_scoring }) => affects_scoring === scores).map(drawn),
    );
    const cards = playing.length > 0 && more(playing, false, t("core.card_rules"));
    redraw(rows, usual.map(drawn), more([scoring, cards], !!rows.querySelector("[open]")));
  }

  const checked = () => {
    const fault = options.map((option) => faultIn(option, draft)).find(Boolean);
    if (fault) throw fault;
    return /** @type {Rules} */ (draft);
  };
  const share = async () => (await import("./rules-link.js")).shareRules(checked(), reference);

  drawHead();
  drawRows();
  const dialog = openForm(t("core.house_rules"), [head, rows], t("core.use_rules"), () =>
    save(changedRules(rules, checked())),
  );
  dialog.querySelector("h2")?.after(iconButton("share", t("core.rules_link"), share));
}

/** @param {RuleOption} option @param {Draft} draft */
export function faultIn({ name, label, type, nullable, minimum, maximum }, draft) {
  const value = draft[name];
  if (type === "reductions") {
    /** @type {Reduction[]} */
    const all = value;
    const limit = highestReduction({ ending: draft.ending, limit: draft.limit });
    const possible = all.every(({ at, to }) => to !== null && to >= 0 && to < at && at <= limit);
    const distinct = new Set(all.map(({ at }) => at)).size === all.length;
    return !(possible && distinct) && t("core.bad_reduction", { limit });
  }
  const [least, most] = [minimum ?? 0, maximum ?? 0];
  const outside =
    type === "integer" && (value === null ? !nullable : !(value >= least && value <= most));
  return outside && t("core.out_of_range", { label, least, most });
}

/** @param {RuleOption} option @param {Draft} draft @param {() => void} onChange */
function row(option, draft, onChange) {
  const { name, label, type, description } = option;
  // Their labels say enough.
  const isPlain = type === "integer" && USUAL.includes(name);
  const set = (/** @type {unknown} */ value) => {
    draft[name] = value;
    onChange();
  };
  return h(
    "div",
    { class: ["rule", `rule-${isFewOrNone(option) ? "choice" : type}`] },
    h("div", null, h("b", null, label), !isPlain && h("small", { class: "muted" }, description)),
    control(option, draft[name], set),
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
