// Why a sheet was refused, and what can be done about it without leaving the page.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { columnName } from "./options.js";
import { shortList } from "./understood.js";

/** @typedef {import("./draft.js").Draft} Draft */

const FIRST_FAULTS = 5;

/** @param {Draft} draft @param {() => unknown} refresh */
const askDateOrder = (draft, refresh) =>
  h(
    "div",
    { class: "panel stack" },
    h("h2", null, t("import.which_order")),
    h("p", null, t("import.which_order_text")),
    ["dmy", "mdy"].map((order) =>
      button(t(`import.order.${order}`), () => {
        draft.choose("date_order", order);
        return refresh();
      }),
    ),
  );

/** @template Value @param {(Value | null | undefined)[]} values */
const distinct = (values) => [...new Set(values)].flatMap((value) => value ?? []);

/** @param {import("../lib/api.js").Problem} problem @param {Draft} draft @param {() => unknown} refresh @param {string} start The first step's address. */
export function refused({ code, message, errors }, draft, refresh, start) {
  if (code === "ambiguous_date") return askDateOrder(draft, refresh);
  const details = errors.length ? errors.map(({ detail }) => detail) : [message];
  const cells = errors.map(({ cell }) => cell);
  /** @param {string} label @param {() => unknown} change */
  const remedy = (label, change) => button(label, () => Promise.resolve(change()).then(refresh));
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
      remedy(t("import.leave_out_column", { name: columnName(key) }), () =>
        draft.roles.set(key, "ignore"),
      ),
    ),
    distinct(cells.map((cell) => cell?.worksheet)).map((name) =>
      remedy(t("import.leave_out_worksheet", { name }), () => draft.skipWorksheet(name, true)),
    ),
  );
}
