// Overruling what the server understood.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { randomId } from "../lib/text.js";
import { field, segmented, toggle } from "../widgets/controls.js";
import { LAYOUTS } from "./examples.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").ColumnRole} ColumnRole */

/** @type {ColumnRole[]} */
const ROLES = ["player", "date", "game", "round", "caller", "note", "ignore"];
const ENDINGS = ["last_standing", "first_out"];
const DATE_ORDERS = ["dmy", "mdy", "ymd"];
const ENCODINGS = ["utf-8", "cp932", "cp1255", "cp1252", "utf-16"];

/** A column with no heading goes by its letter. @param {string} key */
export const columnName = (key) => key.replace(/^#(?=[A-Z]+$)/, "");

/**
 * @template {string} Value
 * @param {string} label @param {[Value, string][]} choices @param {string | undefined} chosen
 * @param {(value: Value) => unknown} onChange
 */
function menu(label, choices, chosen, onChange) {
  const id = randomId();
  const select = h(
    "select",
    { id, "data-key": label, onchange: () => onChange(choices[select.selectedIndex][0]) },
    choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  return h(
    "div",
    { class: "import-option" },
    h("label", { for: id }, h("bdi", null, label)),
    select,
  );
}

/** @template {string} Value @param {readonly Value[]} values @param {(value: Value) => string} label @returns {[Value, string][]} */
const labelled = (values, label) => values.map((value) => [value, label(value)]);

export class Options {
  /** @param {Draft} draft @param {() => unknown} refresh */
  constructor(draft, refresh) {
    this.draft = draft;
    this.refresh = refresh;
  }

  /** @param {import("./draft.js").Option} option */
  #chooser(option) {
    return (/** @type {string} */ value) => {
      this.draft.choose(option, value);
      this.refresh();
    };
  }

  /** @param {import("./draft.js").Option} option @param {string} label @param {[string, string][]} choices */
  #automaticOr(option, label, choices) {
    const all = /** @type {[string, string][]} */ ([["", t("import.automatic")], ...choices]);
    return menu(label, all, this.draft.options[option], this.#chooser(option));
  }

  /** What most people need to look at. @param {{id: string, name: string}[]} groups */
  main(groups) {
    const { options, reading } = this.draft;
    const layout = options.layout || reading?.layout;
    const layouts = labelled(LAYOUTS, (each) => t(`import.layout.${each}`));
    /** @type {[string, string][]} */
    const places = [["", t("import.no_group")]];
    for (const { id, name } of groups) places.push([id, name]);
    return [
      reading?.layout === null
        ? h("p", null, t("import.own_export"))
        : [
            segmented(t("import.layout"), layouts, layout ?? "", this.#chooser("layout")),
            layout && h("small", { class: "muted" }, t(`import.rows.${layout}`)),
          ],
      groups.length > 0 && menu(t("import.group"), places, options.group, this.#chooser("group")),
    ];
  }

  more() {
    const { isTextFile, reading } = this.draft;
    const orders = labelled(DATE_ORDERS, (each) => t(`import.order.${each}`));
    const encodings = labelled(ENCODINGS, (each) => t(`import.encoding.${each}`));
    return [
      reading?.layout !== null && this.#rules(),
      this.#automaticOr("date_order", t("import.date_order"), orders),
      isTextFile && this.#automaticOr("encoding", t("import.encoding"), encodings),
      this.#columns(),
      this.#worksheets(),
    ];
  }

  #rules() {
    const { options, reading } = this.draft;
    const limit = field(t("import.limit"), {
      value: options.limit || reading?.limit,
      inputmode: "numeric",
      dir: null,
      "data-key": "limit",
      onchange: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        this.#chooser("limit")(target.value),
    });
    limit.className = "import-option";
    const endings = labelled(ENDINGS, (each) => t(`import.ending.${each}`));
    endings.push(["open", t("core.no_limit")]);
    return [limit, this.#automaticOr("ending", t("import.ending"), endings)];
  }

  #columns() {
    const { reading, roles } = this.draft;
    const shown = new Map(reading?.columns.map(({ key, role }) => [key, role]));
    for (const [key, role] of roles) shown.set(key, role);
    const choices = labelled(ROLES, (role) => t(`import.role.${role}`));
    const menus = [...shown].map(([key, role]) =>
      menu(columnName(key), choices, role, (chosen) => {
        roles.set(key, chosen);
        this.refresh();
      }),
    );
    return menus.length > 0 && [h("h3", null, t("import.columns")), menus];
  }

  #worksheets() {
    const { reading, skippedWorksheets: skipped } = this.draft;
    const names = new Set([...(reading?.worksheets ?? []), ...skipped]);
    const switches = [...names].map((name) => {
      const control = toggle(name, !skipped.has(name), (wanted) => {
        this.draft.skipWorksheet(name, !wanted);
        this.refresh();
      });
      control.dataset.key = `worksheet ${name}`;
      return h("label", { class: "row" }, h("bdi", { class: "grow" }, name), control);
    });
    const isWorthAsking = names.size > 1 || skipped.size > 0;
    return isWorthAsking && [h("h3", null, t("import.worksheets")), switches];
  }
}
