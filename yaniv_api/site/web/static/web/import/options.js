// Overruling what the server understood.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { field, toggle } from "../widgets/controls.js";
import { LAYOUTS } from "./examples.js";
import { labelledMenu } from "./menu.js";

const ENDINGS = ["last_standing", "first_out"];
const DATE_ORDERS = ["dmy", "mdy", "ymd"];
const ENCODINGS = ["utf-8", "cp932", "cp1255", "cp1252", "utf-16"];
const EITHER_WAY = ["false", "true"];

/** @param {string} kind @param {string[]} values */
const labelled = (kind, values) => values.map((value) => [value, t(`import.${kind}.${value}`)]);

export class Options {
  /** @param {import("./draft.js").Draft} draft @param {() => unknown} refresh */
  constructor(draft, refresh) {
    this.draft = draft;
    this.refresh = refresh;
  }

  /** @param {string} name @param {string} value */
  choose(name, value) {
    this.draft.choose(name, value);
    return this.refresh();
  }

  /** @param {string} name @param {string[][]} choices */
  #automaticOr(name, choices) {
    const all = [["", t("import.automatic")], ...choices];
    const onChange = (/** @type {string} */ value) => this.choose(name, value);
    return labelledMenu(t(`import.${name}`), all, this.draft.chosen(name), onChange);
  }

  /** @param {{id: string, name: string}[]} groups */
  group(groups) {
    const places = [["", t("import.no_group")], ...groups.map(({ id, name }) => [id, name])];
    const onChange = (/** @type {string} */ id) => this.choose("group", id);
    return (
      groups.length > 0 &&
      labelledMenu(t("import.group"), places, this.draft.chosen("group"), onChange)
    );
  }

  /** Their names sound alike, so each says what it would give. @param {import("./draft.js").Reading} reading */
  layouts({ layout, scores, outcomes }) {
    if (!layout) return h("p", null, t("import.own_export"));
    /** @param {string} chosen */
    const onchange = (chosen) => {
      this.draft.choose("newest_first", "");
      return this.choose("layout", chosen);
    };
    const choices = LAYOUTS.map((each) =>
      h(
        "label",
        { class: "row" },
        h("input", {
          type: "radio",
          name: "layout",
          checked: each === scores,
          "data-key": each,
          onchange: () => onchange(each),
        }),
        h(
          "span",
          { class: "grow" },
          h("b", null, t(`import.rows.${each}`)),
          " ",
          h("small", { class: "muted" }, outcomes[each]),
        ),
      ),
    );
    const props = { class: "panel import-layouts", role: "radiogroup" };
    return h("div", { ...props, "aria-label": t("import.layout") }, choices);
  }

  more() {
    const { isTextFile, reading } = this.draft;
    return [
      reading?.layout !== null && [
        this.#rules(),
        this.#automaticOr("transposed", labelled("transposed", EITHER_WAY)),
        this.#automaticOr("newest_first", labelled("newest_first", EITHER_WAY)),
      ],
      this.#automaticOr("date_order", labelled("order", DATE_ORDERS)),
      isTextFile && this.#automaticOr("encoding", labelled("encoding", ENCODINGS)),
      this.#worksheets(),
    ];
  }

  #rules() {
    const limit = field(t("import.limit"), {
      value: this.draft.chosen("limit") || this.draft.reading?.limit,
      inputmode: "numeric",
      dir: null,
      "data-key": "limit",
      onchange: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        this.choose("limit", target.value),
    });
    limit.className = "import-option";
    const endings = [...labelled("ending", ENDINGS), ["open", t("core.no_limit")]];
    return [limit, this.#automaticOr("ending", endings)];
  }

  #worksheets() {
    const skipped = this.draft.all("skip_worksheet");
    const names = new Set([...(this.draft.reading?.worksheets ?? []), ...skipped]);
    const switches = [...names].map((name) => {
      const control = toggle(name, !skipped.includes(name), (wanted) => {
        this.draft[wanted ? "unchoose" : "choose"]("skip_worksheet", name);
        this.refresh();
      });
      control.dataset.key = `worksheet ${name}`;
      return h("label", { class: "row" }, h("bdi", { class: "grow" }, name), control);
    });
    const isWorthAsking = names.size > 1 || skipped.length > 0;
    return isWorthAsking && [h("h3", null, t("import.worksheets")), switches];
  }
}
