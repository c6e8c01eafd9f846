// The choices about a table that its host makes, before opening it or afterwards.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { segmented, toggle } from "../widgets/controls.js";

const PACES = { slow: 1600, steady: 900, quick: 450 };

/** @param {string} label @param {Child} control */
export const labelled = (label, control) =>
  h("div", { class: "setup-choice" }, h("span", { "aria-hidden": true }, label), control);

/** @template Value @param {string} label @param {[Value, Child][]} choices @param {Value} chosen @param {(value: Value) => void} onChange */
export const choice = (label, choices, chosen, onChange) =>
  labelled(label, segmented(label, choices, chosen, onChange));

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} onChange */
export const option = (label, on, onChange) =>
  h(
    "label",
    { class: "setup-choice setup-switch" },
    h("span", null, label),
    toggle(label, on, onChange),
  );

/** @param {number} delay @param {(delay: number) => void} onChange */
export const botsPace = (delay, onChange) =>
  choice(
    t("table.setup.bot_delay_ms"),
    Object.entries(PACES).map(([name, ms]) => [ms, t(`table.pace.${name}`)]),
    delay,
    onChange,
  );
