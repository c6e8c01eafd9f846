// How long a table waits for someone, as chosen on the Play page, on a group's and in a lobby.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { segmented } from "./controls.js";

const DAY = 86_400;
const [LIVE_SECONDS, SLOW_SECONDS] = [45, 3 * DAY];
// A round has a dozen turns or more, and each of them may take days.
const SLOW_ROUNDS = 3;

/** Whether its players are expected to close the page between turns. @param {Timing} table */
export const isSlow = ({ turn_seconds, patience_seconds }) =>
  (turn_seconds ?? patience_seconds) >= 3600;

/** @param {boolean} slow @returns {Timing} */
export const timing = (slow) => ({
  turn_seconds: null,
  patience_seconds: slow ? SLOW_SECONDS : LIVE_SECONDS,
});

/** For `POST /games`. @param {boolean} slow @param {Rules} rules */
export const tableOptions = (slow, rules) => ({
  ...timing(slow),
  rules: slow ? { ...rules, max_rounds: rules.max_rounds ?? SLOW_ROUNDS } : rules,
});

/** @param {boolean} slow @param {(slow: boolean) => void} onChange */
export function timingControl(slow, onChange) {
  /** @type {[boolean, string][]} */
  const choices = [
    [false, t("core.live")],
    [true, t("core.slow")],
  ];
  return segmented(t("core.timing"), choices, slow, onChange);
}

/** The choice for a new game, and what it means. @param {boolean} slow @param {(slow: boolean) => void} onChange */
export function timingPicker(slow, onChange) {
  const meaning = h("small", { class: "muted" });
  /** @param {boolean} chosen */
  function explain(chosen) {
    const values = { time: duration(timing(chosen).patience_seconds), rounds: SLOW_ROUNDS };
    meaning.textContent = t(chosen ? "core.slow_text" : "core.live_text", values);
  }
  explain(slow);
  const control = timingControl(slow, (chosen) => {
    explain(chosen);
    onChange(chosen);
  });
  return h("div", { class: "stack", style: { gap: "var(--space-1)" } }, control, meaning);
}

/** In the largest unit that keeps it to two figures, rounded up. @param {number} seconds */
export function duration(seconds) {
  /** @type {[string, number, number][]} */
  const units = [
    ["day", DAY, 2 * DAY],
    ["hour", 3600, 5940],
    ["minute", 60, 99],
  ];
  const [unit, size] = units.find(([, , from]) => seconds > from) ?? ["second", 1];
  const unitDisplay = unit === "day" ? "long" : "short";
  const format = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay });
  return format.format(Math.max(0, Math.ceil(seconds / size)));
}
