// What any view may ask of the app around it, which is above them all and so is passed in.

import { t } from "./i18n.js";
import { hrefOf } from "./place.js";

/**
 * @typedef {object} App
 * @property {() => Promise<void>} show
 * @property {(path: string) => unknown} hasPage
 * @property {(view: string) => Promise<unknown>} prefetch Fetch a view, such as "score/home", and its area.
 * @property {() => Promise<void>} signIn Without leaving the page.
 */
export const app = /** @type {App} */ ({});

let [titleNews, viewTitle] = ["", ""];

/** Open the view at the current address afresh. */
export const show = () => app.show();

/** @param {string} address @param {{replace?: boolean}} [options] */
export function navigate(address, { replace = false } = {}) {
  history.replaceState({ ...history.state, scroll: scrollY }, "");
  history[replace ? "replaceState" : "pushState"](null, "", hrefOf(address));
  const main = document.getElementById("main");
  return show().then(() => {
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  });
}

/** Words that lead the tab's title, whatever the view. @param {string} news */
export function setTitleNews(news) {
  const parts = new Set([(titleNews = news), viewTitle, t("core.yaniv")]);
  document.title = [...parts].filter(Boolean).join(" · ");
}

/** @param {string} title */
export function setViewTitle(title) {
  viewTitle = title;
  setTitleNews(titleNews);
}
