// What surrounds every view: the name, the tabs and the language switch.

import { h, redraw } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { icon } from "../widgets/icons.js";
import { languageSwitch } from "../widgets/language.js";
import { findRoute } from "./finding.js";

const TABS = {
  "/": "score",
  "/play": "play",
  "/history": "history",
  "/rules": "rules",
  "/account": "account",
};

/** @param {{tab: string, focus?: boolean}} route @param {() => void} onLanguage */
export function drawShell({ tab, focus = false }, onLanguage) {
  document.documentElement.lang = language;
  document.documentElement.dir = language === "he" ? "rtl" : "ltr";
  document.body.classList.toggle("focus", focus);
  const offered = Object.entries(TABS).filter(([href]) => findRoute(href));
  const tabs = offered.map(([href, name]) =>
    h(
      "a",
      { href, "aria-current": href === tab ? "page" : null },
      icon(name),
      t(`core.tab.${name}`),
    ),
  );
  redraw(
    /** @type {HTMLElement} */ (document.getElementById("masthead")),
    h("a", { class: "brand", href: "/" }, t("core.yaniv")),
    h("nav", { class: "tabs", "aria-label": t("core.sections") }, tabs),
    h("yaniv-alerts"),
    languageSwitch(onLanguage),
  );
}
