import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, form, iconButton } from "./controls.js";

/**
 * A sheet from the bottom of a phone, or a box on a desktop. It is removed when it closes.
 * @param {string} title @param {Child[]} content @returns {HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onmousedown: (/** @type {Event} */ event) => event.target === dialog && dialog.close(),
    },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", null, title),
      iconButton("close", t("core.close"), () => dialog.close()),
    ),
    h("div", { class: "dialog-body stack" }, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before something that cannot be undone, or if `calm`, that may come as a surprise.
 * @param {{title: string, text?: string, details?: Child, action: string, calm?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, details, action, calm }) {
  const cancel = button(t("core.cancel"), () => dialog.close(), { class: "grow", autofocus: true });
  const proceed = button(action, () => dialog.close("yes"), {
    class: ["grow", calm ? "primary" : "danger"],
  });
  const dialog = openDialog(
    title,
    text && h("p", null, text),
    details,
    h("div", { class: "row wrap" }, cancel, proceed),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/**
 * A form in a dialog, which stays open with what was typed if `onSubmit` throws or gives false.
 * @param {string} title @param {Child} fields @param {string} submit
 * @param {(values: Record<string, string>) => unknown} onSubmit
 */
export function openForm(title, fields, submit, onSubmit) {
  const dialog = openDialog(
    title,
    form(fields, submit, async (values) => {
      if ((await onSubmit(values)) !== false) dialog.close();
    }),
  );
  return dialog;
}
