import { offline } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { app, navigate, setViewTitle } from "../lib/navigation.js";
import { addressIn, standalone } from "../lib/place.js";
import { signedOut } from "../lib/session.js";
import { emptyState, failure, loading } from "../widgets/states.js";
import { findRoute } from "./finding.js";
import { drawShell } from "./shell.js";

const main = /** @type {HTMLElement} */ (document.getElementById("main"));
let visit = new AbortController();
const OPEN_WHEN_SIGNED_OUT = ["account", "rules", "share", "review"];
const landedOn = addressIn().pathname;
/** @param {{view: string}} route */
export const areaOf = ({ view }) => view.split("/")[0];

/** Open the view at the current address afresh. @returns {Promise<void>} */
async function show() {
  const address = addressIn();
  const route = findRoute(address.pathname);
  // A server would have answered 404, but anything can follow a #.
  if (!route) return standalone ? navigate("/", { replace: true }) : undefined;
  visit.abort();
  const { signal } = (visit = new AbortController());
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  const area = areaOf(route);
  const root = h("div", { class: "view", "data-area": area });
  main.replaceChildren(root, loading());
  const barred = signedOut() && !OPEN_WHEN_SIGNED_OUT.includes(area);
  drawShell(barred ? { ...route, focus: false } : route, show);
  /** @param {string} title */
  const setTitle = (title) => void (signal.aborted || setViewTitle(title));
  setTitle("");

  const [view] = await Promise.all([
    import(`../${barred ? "app/signed-out" : route.view}.js`),
    barred || loadArea(area),
    signedOut() && import("../model/unsent.js").then((module) => module.forgetAllButUnsent()),
  ]).catch((error) => {
    console.warn(error);
    if (address.pathname !== landedOn) reloadIfServed(signal);
    return [null];
  });
  if (signal.aborted) return;
  try {
    const [query, fragment] = [address.searchParams, address.hash.slice(1)];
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
  const probe = standalone ? location.pathname : "/api/v1/health";
  const answer = await fetch(probe, { signal, cache: "no-store" }).catch(() => null);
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
  if (link.origin !== location.origin || !findRoute(addressIn(link.href).pathname)) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}

async function signIn() {
  const dialog = await import("../account/sign-in.js").catch(() => Promise.reject(offline()));
  await dialog.openSignIn();
}

/** @param {string} view */
const prefetch = (view) => Promise.all([import(`../${view}.js`), loadArea(areaOf({ view }))]);

export function startRouter() {
  Object.assign(app, { show, signIn, prefetch, hasPage: findRoute });
  history.scrollRestoration = "manual";
  addEventListener("popstate", show);
  addEventListener("click", followLink);
  return show();
}
