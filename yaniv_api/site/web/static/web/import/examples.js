// One small sheet in each layout.

import { h } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";

export const LAYOUTS = /** @type {const} */ (["points", "totals", "results"]);
/** A day of March, and three scores. */
const ROWS = {
  points: [
    [1, 0, 12, 8],
    [1, 7, 0, 21],
  ],
  totals: [
    [1, 0, 12, 8],
    [1, 7, 12, 29],
  ],
  results: [
    [1, 42, 104, 117],
    [8, 110, "", 63],
  ],
};

/** @param {(typeof LAYOUTS)[number]} layout */
function example(layout) {
  const headings = t("import.example_header").split(",");
  const rows = ROWS[layout].map(([day, ...scores]) =>
    [formatDate(`2024-03-0${day}T12:00`), ...scores].map((cell) => h("td", null, cell)),
  );
  return h(
    "table",
    { class: "import-example" },
    h("caption", null, h("b", null, t(`import.layout.${layout}`)), " ", t(`import.rows.${layout}`)),
    h(
      "tr",
      null,
      headings.map((heading) => h("th", null, heading)),
    ),
    rows.map((cells) => h("tr", null, cells)),
  );
}

export const examples = () =>
  h(
    "section",
    { class: "stack" },
    h("h2", null, t("import.examples")),
    h("p", { class: "muted" }, t("import.examples_text")),
    LAYOUTS.map(example),
  );
