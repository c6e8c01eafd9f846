import { loadMessages } from "./i18n.js";
import { areaOf, loadArea, startRouter } from "./router.js";
import { findRoute } from "./routes.js";

async function start() {
  // Asked for alongside the shell's messages. The router reports it if they do not arrive.
  const route = findRoute(location.pathname);
  if (route) loadArea(areaOf(route)).catch(() => {});
  await loadMessages("core");
  await startRouter();
  // Absent over plain http. A failure only means that this visit leaves no offline copy.
  navigator.serviceWorker?.register("/worker.js").catch(console.warn);
}

if (!document.documentElement.classList.contains("too-old")) await start();
