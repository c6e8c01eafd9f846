import { loadMessages } from "./i18n.js";
import { startRouter } from "./router.js";

await loadMessages("core");
await startRouter();
// Absent over plain http. A failure only means that this visit leaves no offline copy.
navigator.serviceWorker?.register("/worker.js").catch(console.warn);
