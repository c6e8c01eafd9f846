import { h } from "../lib/dom.js";

/**
 * @param {string} label For those who cannot see what it stands beside.
 * @param {string[][]} choices A value and its text each. @param {string | undefined} chosen
 * @param {(value: string) => unknown} onChange @param {string} [key] Keeps the focus on it.
 */
export function menu(label, choices, chosen, onChange, key = label) {
  const select = h(
    "select",
    { "aria-label": label, "data-key": key, onchange: () => onChange(select.value) },
    choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  return select;
}

/** @param {Parameters<typeof menu>} parts */
export const labelledMenu = (...parts) =>
  h("label", { class: "import-option" }, h("span", null, parts[0]), menu(...parts));
