// Why a sheet was refused, and what can be done about it without leaving the page.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { columnName } from "./sheet.js";
import { shortList } from "./understood.js";

const FIRST_FAULTS = 5;

/** @template Value @param {(Value | null | undefined)[]} values */
const distinct = (values) => [...new Set(values)].flatMap((value) => value ?? []);

/** @param {import("../lib/api.js").Problem} problem @param {import("./options.js").Options} options @param {string} start The first step's address. */
export function refused({ message, errors }, options, start) {
  const details = errors.length ? errors.map(({ detail }) => detail) : [message];
  const cells = errors.map(({ cell }) => cell);
  return h(
    "div",
    { class: "panel stack" },
    h("h2", { class: "error", role: "alert" }, t("import.refused")),
    shortList(
      "import-faults",
      details.map((detail) => h("li", null, detail)),
      FIRST_FAULTS,
    ),
    cells.some(Boolean) && h("a", { class: "button primary", href: start }, t("import.correct")),
    distinct(cells.map((cell) => cell?.column_key)).map((key) =>
      button(t("import.leave_out_column", { name: columnName(key) }), () =>
        options.choose("column", `${key}:ignore`),
      ),
    ),
    distinct(cells.map((cell) => cell?.worksheet)).map((name) =>
      button(t("import.leave_out_worksheet", { name }), () =>
        options.choose("skip_worksheet", name),
      ),
    ),
  );
}
