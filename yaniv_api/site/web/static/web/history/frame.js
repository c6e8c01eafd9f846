// What the list and the statistics share: a heading, the filters, and results that follow them.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { emptyState, failure, loading } from "../widgets/states.js";
import { Filters, isFiltered, withFilters } from "./filters.js";
import { DOWNLOAD, openTransfer } from "./transfer.js";
import { keepPlace, rememberList } from "./way-back.js";

const VIEWS = { "/history": "history.matches", "/stats": "history.leaderboard" };

const viewLinks = () =>
  Object.entries(VIEWS).map(([path, label]) =>
    h(
      "a",
      {
        href: withFilters(path, path === "/stats" ? { status: "" } : {}),
        "aria-current": path === location.pathname ? "page" : null,
      },
      t(label),
    ),
  );

/** @param {string} title @param {string} text */
export const nothingYet = (title, text) =>
  emptyState({
    icon: "history",
    title,
    text,
    actions: [
      h("a", { class: "button primary", href: "/" }, t("history.keep_score")),
      h("a", { class: "button", href: "/play" }, t("history.play_online")),
      h("a", { class: "button quiet", href: "/import" }, t("history.import")),
      !session()?.user.username &&
        h("a", { class: "button quiet", href: "/account#sign-in" }, t("history.sign_in")),
    ],
  });

/**
 * @param {Page} page
 * @param {{offered: ("kind" | "status")[], sidebar?: boolean, above?: Child}} options
 *   `sidebar`: on a desktop, the filters stay open beside the results. `above` needs no connection.
 * @param {(filters: Filters) => Promise<Child>} load Answers null if there is nothing to show.
 * @param {() => Child} whenEmpty For no results with no filters.
 */
export async function browse({ root, signal }, { offered, sidebar, above }, load, whenEmpty) {
  const links = h("nav", { class: "history-views", "aria-label": t("core.tab.history") });
  const results = h("div", { class: "stack history-results" }, above, loading());
  const filters = new Filters(offered, signal, refresh);
  const noneMatch = () =>
    emptyState({
      icon: "sliders",
      title: t("history.none_match"),
      actions: button(t("history.clear_filters"), () => filters.clear()),
    });
  let latest = 0;

  async function refresh() {
    const request = ++latest;
    rememberList();
    redraw(links, viewLinks(), h("a", { href: "/groups" }, t("core.groups")));
    results.setAttribute("aria-busy", "true");
    // Merely looking makes nobody a guest.
    const content = session() && (await load(filters).catch((error) => failure(error, refresh)));
    if (request !== latest) return;
    results.removeAttribute("aria-busy");
    layout.classList.toggle("bare", !content && !above && !isFiltered());
    redraw(results, above, content || (isFiltered() ? noneMatch() : whenEmpty()));
  }

  const layout = h(
    "div",
    { class: ["page history", sidebar && "sidebar"] },
    h(
      "div",
      { class: "history-head" },
      h("h1", null, t("core.tab.history")),
      links,
      button([icon(DOWNLOAD), h("span", null, t("history.transfer"))], openTransfer, {
        class: "quiet",
      }),
    ),
    filters.element,
    results,
  );
  root.append(layout);
  keepPlace(signal);
  await refresh();
}
