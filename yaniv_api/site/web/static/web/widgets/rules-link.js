// A set of rules as an address, which is its only copy: /rules?preset=dhumbal&limit=200

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { hrefOf } from "../lib/place.js";
import { fold, wholeNumber } from "../lib/text.js";
import { changedRules } from "../model/rules.js";
import { openDialog } from "./dialog.js";
import { copyable, sendButton } from "./share.js";

/** @param {RuleOption} option @param {string} text @returns {unknown} undefined if it is no such value. */
function valueOf({ type, choices, nullable }, text) {
  if (type === "boolean") return [true, false].find((each) => String(each) === text);
  if (type === "choice") return choices.find((each) => each === text);
  if (type === "integer")
    return nullable && text === "null" ? null : (wholeNumber(text) ?? undefined);
  if (!/^(\d+-\d+(\.|$))*$/.test(text)) return undefined;
  return [...text.matchAll(/(\d+)-(\d+)/g)].map(([, at, to]) => ({ at: +at, to: +to }));
}

/** @param {unknown} value */
const textOf = (value) =>
  Array.isArray(value) ? value.map(({ at, to }) => `${at}-${to}`).join(".") : String(value);

/**
 * `unreadable` lists whatever had to be left out. No range is checked.
 * @param {URLSearchParams} query @param {RulesReference} reference
 */
export function readRules(query, { defaults, presets, options }) {
  const preset = query.get("preset");
  const [, named] = Object.entries(presets).find(([name]) => name === fold(preset ?? "")) ?? [];
  const base = named ?? defaults;
  const [rules, unreadable] = [{ ...base }, preset === null || named ? [] : [`preset=${preset}`]];
  for (const option of options) {
    const text = query.get(option.name);
    if (text === null) continue;
    const value = valueOf(option, fold(text));
    if (value === undefined) unreadable.push(`${option.name}=${text}`);
    else Object.assign(rules, { [option.name]: value });
  }
  return { rules, base, unreadable };
}

/** How they differ from `base`, as the pairs of a query. @param {Rules} rules @param {Partial<Rules>} base */
export const rulePairs = (rules, base) =>
  Object.entries(changedRules(base, rules)).map(([name, value]) => [name, textOf(value)]);

/** From the nearest preset, which makes the shortest. @param {Rules} rules @param {RulesReference} reference */
export function rulesAddress(rules, { defaults, presets }) {
  const [pairs] = Object.entries(presets)
    .map(([name, preset]) => [["preset", name], ...rulePairs({ ...defaults, ...rules }, preset)])
    .sort((a, b) => a.length - b.length);
  return `/rules?${new URLSearchParams(pairs)}`;
}

/** @param {Rules} rules @param {RulesReference} reference */
export function shareRules(rules, reference) {
  const { href } = new URL(hrefOf(rulesAddress(rules, reference)), location.href);
  openDialog(
    t("core.rules_link"),
    h("p", { class: "muted" }, t("core.rules_link_text")),
    copyable(t("core.link"), href),
    sendButton(href),
  );
}
