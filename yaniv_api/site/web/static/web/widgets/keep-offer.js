import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "./controls.js";

/** For the end of a game, where there is no server. */
export const backupOffer = () =>
  h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("core.keep_title")),
    h("p", { class: "muted" }, t("core.backup_text")),
    h("div", { class: "row" }, h("a", { class: "button", href: "/history" }, t("core.to_backup"))),
  );

/** For the end of a game: a guest has only this browser, and an older account only its password. */
export function keepOffer() {
  const user = session()?.user;
  const declined = user?.guest ? "my.offer-declined" : "my.code-declined";
  if (!user || user.has_recovery_code || recall(declined)) return null;
  const decline = () => {
    remember(declined, true);
    element.remove();
  };
  const action = t(user.guest ? "core.keep_sign_up" : "core.recovery_get");
  const element = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("core.keep_title")),
    h("p", { class: "muted" }, t(user.guest ? "core.keep_text" : "core.recovery_text")),
    h(
      "div",
      { class: "row wrap" },
      h("a", { class: "button", href: "/account" }, action),
      user.guest && h("a", { class: "button", href: "/account#phone" }, t("core.keep_link")),
      button(t("core.not_now"), decline, { class: "quiet" }),
    ),
  );
  return element;
}
