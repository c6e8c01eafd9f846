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

/** For the end of a game: a guest's matches live in one browser until they do something about it. */
export function keepOffer() {
  if (!session()?.user.guest || recall("my.offer-declined")) return null;
  const decline = () => {
    remember("my.offer-declined", true);
    element.remove();
  };
  const element = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("core.keep_title")),
    h("p", { class: "muted" }, t("core.keep_text")),
    h(
      "div",
      { class: "row wrap" },
      h("a", { class: "button", href: "/account" }, t("core.keep_sign_up")),
      h("a", { class: "button", href: "/account#phone" }, t("core.keep_link")),
      button(t("core.not_now"), decline, { class: "quiet" }),
    ),
  );
  return element;
}
