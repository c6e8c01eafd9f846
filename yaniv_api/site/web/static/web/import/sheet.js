// The sheet itself, with each column's role above it, and a line where a new match starts.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { menu } from "./menu.js";

/** @typedef {Schemas["ExcerptTable"]} Table */
/** @typedef {Schemas["Question"]["cell"] | undefined} Cell */

const ROLES = ["player", "date", "game", "round", "caller", "note", "ignore"];
const LONG_ROLES = ["name", "score", ...ROLES.slice(1)];

/** A column with no heading goes by its letter. @param {string} key */
export const columnName = (key) => key.replace(/^#(?=[A-Z]+$)/, "");

/** @param {Table} table @param {number} number @param {(key: string, role: string) => unknown} onRole @param {Cell} asked */
function drawTable({ worksheet, columns, rows }, number, onRole, asked) {
  const here = asked?.worksheet === worksheet ? asked : null;
  const roles = columns.some(({ role }) => role === "name") ? LONG_ROLES : ROLES;
  const choices = roles.map((role) => [role, t(`import.role.${role}`)]);
  const kinds = columns.map(({ key, role }) => [
    role === "ignore" && "left-out",
    here?.column_key === key && "asked",
  ]);
  const menus = columns.map(({ key, role }, index) => {
    const onChange = (/** @type {string} */ chosen) => onRole(key, chosen);
    return h("td", null, menu(columnName(key), choices, role, onChange, `${number} ${index}`));
  });
  const headings = columns.map(({ key }, index) =>
    h("th", { scope: "col", class: kinds[index] }, h("bdi", null, columnName(key))),
  );
  let last = rows.find(({ match }) => match)?.match;
  const lines = rows.map(({ heading, cells, match }) => {
    const starts = Boolean(match) && match !== last;
    last = match ?? last;
    return h(
      "tr",
      { class: [starts && "starts", !match && "unused", heading === `${here?.row}` && "asked"] },
      h("th", { scope: "row" }, heading),
      cells.map((cell, index) => h("td", { class: kinds[index], dir: "auto" }, cell)),
    );
  });
  return h(
    "table",
    null,
    worksheet && h("caption", null, h("bdi", null, worksheet)),
    h("thead", null, h("tr", null, h("td"), menus), h("tr", null, h("td"), headings)),
    h("tbody", null, lines),
  );
}

/** @param {Table[]} tables @param {(key: string, role: string) => unknown} onRole @param {Cell} asked The cell in question. */
export const sheet = (tables, onRole, asked) =>
  h(
    "div",
    { class: "import-sheet", role: "region", tabindex: 0, "aria-label": t("import.sheet") },
    tables.map((table, number) => drawTable(table, number, onRole, asked)),
  );

/** Without moving the page. @param {HTMLElement} root */
export function showCellInQuestion(root) {
  const frame = root.querySelector(".import-sheet");
  if (!frame) return;
  const box = frame.getBoundingClientRect();
  const [row, column] = ["tr.asked", "thead .asked"].map((it) =>
    frame.querySelector(it)?.getBoundingClientRect(),
  );
  if (row) frame.scrollTop += row.top - box.top - (2 * box.height) / 3;
  if (column) frame.scrollLeft += column.left + column.width / 2 - box.left - box.width / 2;
}
