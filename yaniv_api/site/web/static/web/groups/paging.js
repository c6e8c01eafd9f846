// A list of matches that grows a page at a time.

import { firstRows } from "../history/paging.js";
import { noteRowsShown } from "../history/way-back.js";
import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";

/** @typedef {import("../history/paging.js").ListPath} ListPath */

/**
 * Null if there is nothing to list.
 * @param {ListPath} path @param {(match: MatchRow) => HTMLElement | null} row Null leaves one out.
 * @param {number} [pageSize]
 */
export async function pagedMatches(path, row, pageSize) {
  const [rows, foot] = [h("ul", { class: "match-rows" }), h("div", { class: "stack" })];
  let read = 0;
  /** @param {ListPath} address */
  async function more(address) {
    await extend(await api.get(address));
    noteRowsShown(read);
  }
  /** @param {import("../history/paging.js").ListPage} page @returns {Promise<void>} */
  async function extend({ results, next }) {
    const added = results.flatMap((match) => row(match) ?? []);
    read += results.length;
    if (next && !added.length) return extend(await api.get(next));
    rows.append(...added);
    redraw(foot, next && button(t("history.more"), () => more(next)));
  }
  await extend(await firstRows(path, pageSize));
  return rows.childElementCount ? [rows, foot] : null;
}
