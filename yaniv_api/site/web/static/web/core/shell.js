// What surrounds every view: the name, the tabs and the language switch.

import { icon } from "../ui/icons.js";
import { reportFailure } from "../ui/toast.js";
import { h, redraw } from "./dom.js";
import { language, LANGUAGES, setLanguage, t } from "./i18n.js";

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
  const tabs = Object.entries(TABS).map(([href, name]) =>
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

/** @param {() => void} onChange */
export function languageSwitch(onChange) {
  const select = h(
    "select",
    {
      "aria-label": t("core.language"),
      "data-key": "language",
      onchange: () =>
        setLanguage(select.value).then(onChange, () => {
          select.value = language;
          reportFailure(t("core.offline"));
        }),
    },
    Object.entries(LANGUAGES).map(([code, name]) =>
      h("option", { value: code, lang: code, selected: code === language }, name),
    ),
  );
  return h("span", { class: "language" }, icon("globe"), select);
}
