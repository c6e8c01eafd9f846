// Reading a list of matches, as far down as it was last shown.

import { api } from "../lib/api.js";
import { rowsShown } from "./way-back.js";

const LARGEST_PAGE = 100;

/** @typedef {`/matches?${string}`} ListPath */
/** @typedef {Api.Answer<"get", ListPath>} ListPage */

/** @param {ListPath} path @returns {Promise<ListPage>} */
export async function firstRows(path, least = 20) {
  const wanted = Math.max(least, rowsShown());
  let page = await api.get(`${path}&page_size=${Math.min(LARGEST_PAGE, wanted)}`);
  const results = page.results;
  while (page.next && results.length < wanted) {
    page = await api.get(page.next);
    results.push(...page.results);
  }
  return { ...page, results };
}
