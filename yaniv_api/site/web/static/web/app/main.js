import { loadArea } from "../lib/areas.js";
import { recoverSession, renewCookie } from "../lib/cookie.js";
import { loadMessages } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { addressIn, standalone } from "../lib/place.js";
import { session, sessionEvents, signedOut } from "../lib/session.js";
import { storedKeys } from "../lib/storage.js";
import { keepClicksAcrossRedraws } from "./clicks.js";
import { areaOf, startRouter } from "./router.js";
import { findRoute } from "./finding.js";

/** Open the view afresh when its user goes, in this tab or another. */
function followSession() {
  const who = () => session()?.user.id ?? (signedOut() && "signed out");
  let shown = who();
  const showAgain = () => {
    shown = who();
    show();
  };
  sessionEvents.addEventListener("swap", showAgain);
  sessionEvents.addEventListener("set", () => (shown = who()));
  addEventListener("storage", () => (shown && shown !== who() ? showAgain() : (shown = who())));
}

/** Only for those who can be invited, or have played here. Offline, they come with a later visit. */
function loadAlerts() {
  if (
    session()?.user.username ||
    ["my.group.", "my.rounds-seen", "my.push"].flatMap(storedKeys).length
  )
    import("../alerts/alerts.js").then((module) => module.startAlerts()).catch(() => {});
}

function keepUpWithServer() {
  sessionEvents.addEventListener("set", renewCookie);
  document.addEventListener("visibilitychange", () => document.hidden || renewCookie());
  renewCookie();
  // No view waits for it. If it fails, the first request that needs a user asks again.
  recoverSession().catch(() => {});
  followSession();
  addEventListener("shown", loadAlerts);
}

async function start() {
  // Asked for alongside the shell's messages. The router reports it if they do not arrive.
  const route = findRoute(addressIn().pathname);
  if (route) loadArea(areaOf(route)).catch(() => {});
  await loadMessages("core");
  if (!standalone) keepUpWithServer();
  keepClicksAcrossRedraws();
  await startRouter();
  // Absent over plain http. A failure only means that this visit leaves no offline copy.
  navigator.serviceWorker?.register(standalone ? "worker.js" : "/worker.js").catch(console.warn);
}

if (!document.documentElement.classList.contains("too-old")) await start();
