// My matches, newest first, month by month.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { isUnsent, keptLedgers } from "../model/ledger.js";
import { dealtIn } from "../model/provisional.js";
import { button } from "../widgets/controls.js";
import { keepOffer } from "../widgets/keep-offer.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { apiPath } from "./filters.js";
import { browse, nothingYet } from "./frame.js";
import { firstRows } from "./paging.js";
import { matchRow, monthOf } from "./rows.js";
import { noteRowsShown } from "./way-back.js";

/** @typedef {import("./paging.js").ListPath} ListPath */
/** @typedef {import("./paging.js").ListPage} ListPage */

/** @param {ListPage} first @param {RulesReference} reference */
function growingList(first, reference) {
  const months = h("div", { class: "stack" });
  const foot = h("div", { class: "stack" });
  let [month, rows] = ["", h("ul")];
  let read = 0;

  /** @param {MatchRow} match */
  function add(match) {
    const name = monthOf(match);
    if (name !== month) {
      [month, rows] = [name, h("ul", { class: "match-rows" })];
      months.append(h("h2", { class: "match-month" }, name), rows);
    }
    return rows.appendChild(matchRow(match, reference));
  }

  /** @param {ListPage} page */
  function extend({ results, next }) {
    const added = results.filter(({ id }) => !unsent().some((each) => each.id === id)).map(add);
    read += results.length;
    redraw(foot, next ? button(t("history.more"), () => more(next)) : keepOffer());
    return added;
  }

  /** @param {ListPath} address */
  async function more(address) {
    const [first] = extend(await api.get(address));
    first?.querySelector("a")?.focus({ preventScroll: true });
    noteRowsShown(read);
  }

  extend(first);
  return [months, foot];
}

/** Scorecards that the server has yet to hear the whole of, as this phone has them. */
const unsent = () => keptLedgers().filter(isUnsent);

/** @param {RulesReference} reference */
function unsentRows(reference) {
  const rows = unsent().map(({ sheet }) =>
    matchRow({ ...sheet, rounds_dealt: dealtIn(sheet.rounds), unsent: true }, reference),
  );
  return (
    rows.length > 0 && [
      h("h2", { class: "match-month" }, t("core.on_this_phone")),
      h("ul", { class: "match-rows" }, rows),
    ]
  );
}

/** @param {Page} page */
export default async function list(page) {
  page.setTitle(t("core.tab.history"));
  let people = false;

  /** @param {import("./filters.js").Filters} filters */
  async function load(filters) {
    const path = apiPath("/matches");
    const [first, reference] = await Promise.all([firstRows(path), rulesReference()]);
    // After the list, which they would otherwise slow down.
    if (!people && session()) filters.loadPeople();
    people = true;
    return first.results.length ? growingList(first, reference) : null;
  }

  const above = unsent().length > 0 && unsentRows(await rulesReference());
  await browse(
    page,
    { offered: ["kind", "status"], sidebar: true, above },
    load,
    () => !above && nothingYet(t("history.none_title"), t("history.none_text")),
  );
}
