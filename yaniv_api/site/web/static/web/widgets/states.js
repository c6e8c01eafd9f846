// What stands in for content: loading, nothing yet, and failure.

import { Problem } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { app } from "../lib/navigation.js";
import { standalone } from "../lib/place.js";
import { session } from "../lib/session.js";
import { button } from "./controls.js";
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

/** It signs in without leaving the page. */
export const signInButton = () => button(t("core.sign_in"), app.signIn, { class: "primary" });

/** @param {unknown} error @param {() => void} retry */
export function failure(error, retry) {
  const home = h("a", { class: "button", href: "/" }, t("core.go_home"));
  const status = error instanceof Problem && error.status;
  if (status === 401) {
    const [title, text] = [t("core.not_yours_title"), t("core.not_yours_text")];
    return emptyState({ icon: "account", title, text, actions: [signInButton(), home] });
  }
  const final = error instanceof Problem && !error.retryable;
  const unreachable = error instanceof Problem && error.code === "offline";
  const element = emptyState({
    icon: unreachable ? "offline" : "warning",
    title: unreachable ? t("core.offline_title") : t("core.failed_title"),
    text: explain(error),
    actions: [
      !final && h("button", { class: "button primary", onclick: retry }, t("core.try_again")),
      // It may belong to their account, or to the guest on their other phone.
      status === 404 && !standalone && !session()?.user.username && signInButton(),
      home,
    ],
  });
  if (unreachable) addEventListener("online", () => element.isConnected && retry(), { once: true });
  return element;
}
