import { h } from "../lib/dom.js";
import { language, LANGUAGES, setLanguage, t } from "../lib/i18n.js";
import { icon } from "./icons.js";
import { reportFailure } from "./toast.js";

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
