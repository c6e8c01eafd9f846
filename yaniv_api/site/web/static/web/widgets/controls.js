import { Problem } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { randomId } from "../lib/text.js";
import { icon } from "./icons.js";
import { explain, reportFailure } from "./toast.js";

/**
 * While an async `action` runs, further taps are ignored; if it throws, a toast says why.
 * @param {Child} label @param {() => unknown} action
 * @param {Record<string, any>} [props] `class` may add primary, danger, quiet or wide.
 */
export function button(label, action, props = {}) {
  const onclick = () => whileBusy(element, action, reportFailure);
  const element = h(
    "button",
    { type: "button", ...props, class: ["button", props.class].flat(), onclick },
    label,
  );
  return element;
}

/** @param {string} name @param {string} label @param {() => unknown} action @param {Record<string, any>} [props] */
export const iconButton = (name, label, action, props) =>
  button(icon(name), action, { class: "quiet round", "aria-label": label, title: label, ...props });

/** @param {HTMLElement} element @param {() => unknown} action @param {(error: unknown) => void} onError */
async function whileBusy(element, action, onError) {
  if (element.classList.contains("busy")) return;
  element.classList.add("busy");
  try {
    await action();
  } catch (error) {
    onError(error);
  } finally {
    element.classList.remove("busy");
  }
}

/** A labelled input. @param {string} label @param {Record<string, any>} props @param {string} [hint] */
export function field(label, { multiline, ...props }, hint) {
  const [id, hintId] = [randomId(), hint && randomId()];
  const all = { id, dir: "auto", autocomplete: "off", "aria-describedby": hintId, ...props };
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    multiline ? h("textarea", all, props.value) : h("input", all),
    hint && h("small", { id: hintId, class: "muted" }, hint),
  );
}

/**
 * A form that shows why `onSubmit` threw, and goes to the input that a problem points at.
 * @param {Child} fields @param {Child} submit The button's label.
 * @param {(values: Record<string, string>) => unknown} onSubmit
 */
export function form(fields, submit, onSubmit) {
  const message = h("p", { class: "error", role: "alert" });
  const submitter = h("button", { class: "button primary wide" }, submit);
  /** @param {unknown} error */
  const refuse = (error) => {
    message.textContent = explain(error);
    const name = error instanceof Problem && error.errors[0]?.pointer.split("/").pop();
    const input = name && element.elements.namedItem(name);
    if (!(input instanceof HTMLElement)) return;
    input.setAttribute("aria-invalid", "true");
    input.focus();
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    message.textContent = "";
    for (const input of element.elements) input.removeAttribute("aria-invalid");
    const values = /** @type {Record<string, string>} */ (
      Object.fromEntries(new FormData(element))
    );
    whileBusy(submitter, () => onSubmit(values), refuse);
  };
  const element = h(
    "form",
    { class: "stack", onsubmit },
    fields,
    h("div", { class: "submit" }, message, submitter),
  );
  return element;
}

/**
 * One choice among a few, side by side.
 * @template Value
 * @param {string} label @param {[Value, Child][]} choices @param {Value} chosen
 * @param {(value: Value) => void} onChange
 */
export function segmented(label, choices, chosen, onChange) {
  const name = randomId();
  const options = choices.map(([value, text], index) => {
    const props = {
      type: "radio",
      name,
      checked: value === chosen,
      "data-key": `${label}-${index}`,
    };
    return h(
      "label",
      null,
      h("input", { ...props, onchange: () => onChange(value) }),
      h("span", null, text),
    );
  });
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, options);
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} onChange */
export function toggle(label, checked, onChange) {
  const onchange = () => onChange(input.checked);
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    "aria-label": label,
    checked,
    onchange,
  });
  return input;
}

/** What few people need, folded away. @param {Child} content */
export const more = (content, open = false, label = t("core.show_more")) =>
  h(
    "details",
    { class: "more", open },
    h("summary", { class: "button quiet" }, icon("more"), label),
    content,
  );

/** The top of a view that has the whole screen. @param {string} back An address. @param {Child} title @param {Child[]} actions */
export const pageBar = (back, title, ...actions) =>
  h(
    "div",
    { class: "page-bar" },
    h(
      "a",
      { class: "button quiet round", href: back, "aria-label": t("core.back"), "data-key": "back" },
      icon("back"),
    ),
    h("h1", null, title),
    h("yaniv-alerts"),
    actions,
  );
