import { Problem } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * A passing message, which replaces the last.
 * @param {string} text @param {{action?: string, onAction?: () => void, bad?: boolean}} [options]
 */
export function toast(text, { action, onAction, bad } = {}) {
  document.querySelector(".toast")?.remove();
  const onclick = () => {
    element.remove();
    onAction?.();
  };
  const element = h(
    "div",
    { class: ["toast", bad && "bad"], role: "alert" },
    h("span", null, text),
    action && h("button", { onclick }, action),
  );
  // Anything outside an open dialog is hidden behind it.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(element);
  if (text === t("core.offline"))
    addEventListener("reachable", () => element.remove(), { once: true });
  setTimeout(() => element.remove(), action || bad ? 8000 : 3500);
  return element;
}

/** What to tell the user of an error. A fault of our own also goes to the console. @param {unknown} error */
export function explain(error) {
  if (typeof error === "string") return error;
  if (error instanceof Problem) return error.errors[0]?.detail ?? error.message;
  console.error(error);
  return t("core.fault");
}

/** @param {unknown} error */
export const reportFailure = (error) => void toast(explain(error), { bad: true });
