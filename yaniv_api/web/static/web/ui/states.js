// What stands in for content: loading, nothing yet, and failure.

import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "./icons.js";
import { explain } from "./toast.js";

export const loading = () =>
  h(
    "div",
    { class: "loading", role: "img", "aria-label": t("core.loading") },
    h("i"),
    h("i"),
    h("i"),
  );

/** @param {{icon: string, title: string, text?: string, actions?: Child}} content */
export const emptyState = ({ icon: name, title, text, actions }) =>
  h(
    "div",
    { class: "empty" },
    h("span", { class: "empty-card" }, icon(name)),
    h("h2", null, title),
    text && h("p", { class: "muted" }, text),
    h("div", { class: "row wrap" }, actions),
  );

/** @param {unknown} error @param {() => void} retry */
export function failure(error, retry) {
  const final = error instanceof Problem && !error.retryable;
  const offline = error instanceof Problem && error.code === "offline";
  return emptyState({
    icon: offline ? "offline" : "warning",
    title: offline ? t("core.offline_title") : t("core.failed_title"),
    text: explain(error),
    actions: [
      !final && h("button", { class: "button primary", onclick: retry }, t("core.try_again")),
      h("a", { class: "button", href: "/" }, t("core.go_home")),
    ],
  });
}
