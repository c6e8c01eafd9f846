// A list of matches that grows a page at a time.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";

/**
 * Null if there is nothing to list.
 * @param {`/matches?${string}`} path @param {(match: MatchRow) => HTMLElement | null} row Null leaves one out.
 */
export async function pagedMatches(path, row) {
  const [rows, foot] = [h("ul", { class: "match-rows" }), h("div", { class: "stack" })];
  /** @param {`/matches?${string}`} address @returns {Promise<void>} */
  async function extend(address) {
    const { results, next } = await api.get(address);
    const added = results.flatMap((match) => row(match) ?? []);
    if (next && !added.length) return extend(next);
    rows.append(...added);
    redraw(foot, next && button(t("history.more"), () => extend(next)));
  }
  await extend(path);
  return rows.childElementCount ? [rows, foot] : null;
}
