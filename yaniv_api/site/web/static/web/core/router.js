import { emptyState, failure, loading } from "../ui/states.js";
import { h } from "./dom.js";
import { loadMessages, t } from "./i18n.js";
import { findRoute } from "./routes.js";
import { signedOut } from "./session.js";
import { drawShell } from "./shell.js";

const main = /** @type {HTMLElement} */ (document.getElementById("main"));
/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
let visit = new AbortController();
const OPEN_WHEN_SIGNED_OUT = ["account", "rules", "share", "review"];
const landedOn = location.pathname;
let [titleNews, viewTitle] = ["", ""];

/** Words that lead the tab's title, whatever the view. @param {string} news */
export function setTitleNews(news) {
  const parts = new Set([(titleNews = news), viewTitle, t("core.yaniv")]);
  document.title = [...parts].filter(Boolean).join(" · ");
}

/** @param {string} address @param {{replace?: boolean}} [options] */
export function navigate(address, { replace = false } = {}) {
  history.replaceState({ scroll: scrollY }, "");
  history[replace ? "replaceState" : "pushState"](null, "", address);
  return show().then(
    () => main.contains(document.activeElement) || main.focus({ preventScroll: true }),
  );
}

/** @param {{view: string}} route */
export const areaOf = ({ view }) => view.split("/")[0];

/** Load an area's styles and messages, to use its parts from another. @param {string} area */
export function loadArea(area) {
  if (!styles.has(area)) {
    // The server joins <area>.css and its imports.
    const href = new URL(`../${area}/joined.css`, import.meta.url);
    const loaded = new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
    styles.set(area, loaded);
    loaded.catch(() => styles.delete(area));
  }
  return Promise.all([styles.get(area), loadMessages(area)]);
}

/** Open the view at the current address afresh. */
export async function show() {
  const route = findRoute(location.pathname);
  if (!route) return;
  visit.abort();
  const { signal } = (visit = new AbortController());
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  const area = areaOf(route);
  const root = h("div", { class: "view", "data-area": area });
  main.replaceChildren(root, loading());
  const barred = signedOut() && !OPEN_WHEN_SIGNED_OUT.includes(area);
  drawShell(barred ? { ...route, focus: false } : route, show);
  /** @param {string} title */
  const setTitle = (title) => {
    if (signal.aborted) return;
    viewTitle = title;
    setTitleNews(titleNews);
  };
  setTitle("");

  const [view] = await Promise.all([
    import(`../${barred ? "core/signed-out" : route.view}.js`),
    barred || loadArea(area),
    signedOut() && import("./signed-out.js").then((module) => module.forgetAllButUnsent()),
  ]).catch((error) => {
    console.warn(error);
    if (location.pathname !== landedOn) reloadIfServed(signal);
    return [null];
  });
  if (signal.aborted) return;
  try {
    const [query, fragment] = [new URLSearchParams(location.search), location.hash.slice(1)];
    if (view) await view.default({ root, id: route.id, query, fragment, signal, setTitle });
    else root.append(unreachable(signal));
  } catch (error) {
    if (signal.aborted) return;
    drawShell({ ...route, focus: false }, show);
    root.replaceChildren(failure(error, show));
  }
  if (!signal.aborted) scrollTo(0, history.state?.scroll ?? 0);
  dispatchEvent(new Event("shown"));
}

/**
 * A browser never asks again for a module that failed to load, and an upgrade moves them all.
 * With the server away, a reload would swap a working page for the browser's error.
 * @param {AbortSignal} signal
 */
async function reloadIfServed(signal) {
  const answer = await fetch("/api/v1/health", { signal, cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
}

/** @param {AbortSignal} signal */
function unreachable(signal) {
  const onclick = () => reloadIfServed(signal);
  const again = h("button", { class: "button primary", onclick }, t("core.try_again"));
  const home = h("a", { class: "button", href: "/" }, t("core.go_home"));
  return emptyState({
    icon: "offline",
    title: t("core.offline_title"),
    text: t("core.offline"),
    actions: [again, home],
  });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.download) return;
  if (link.origin !== location.origin || !findRoute(link.pathname)) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}

export function startRouter() {
  history.scrollRestoration = "manual";
  addEventListener("popstate", show);
  addEventListener("click", followLink);
  return show();
}
