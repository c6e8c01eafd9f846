// The second step: what was understood, read again after each change, until the user stores it.

import { api, Problem } from "../lib/api.js";
import { announce, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { button, pageBar } from "../widgets/controls.js";
import { failure, loading } from "../widgets/states.js";
import { Options } from "./options.js";
import { refused } from "./refused.js";
import { understood } from "./understood.js";

const WIDE = "(min-width: 1000px)";

/** Without them the sheet can still be imported, so a failure is passed over. */
async function groupsThatTakeMatches() {
  const { results } = await api.get("/groups?page_size=100").catch(() => ({ results: [] }));
  return results.filter(({ role }) => role !== "viewer");
}

/** @param {import("./draft.js").Draft} draft @param {string} start The first step's address. @param {AbortSignal} signal */
export function previewing(draft, start, signal) {
  const [main, more] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const outcome = h("div", { class: "stack import-outcome" }, loading());
  const foot = h("div", { class: "import-foot" });
  const options = new Options(draft, refresh);
  /** @type {{id: string, name: string}[]} */
  let groups = [];
  let request = new AbortController();
  signal.addEventListener("abort", () => request.abort());

  function drawOptions() {
    redraw(main, options.main(groups));
    main.hidden = !main.childNodes.length;
    // Not under the fingers of someone who is typing a limit.
    if (document.activeElement?.getAttribute("data-key") !== "limit") redraw(more, options.more());
  }

  async function store() {
    await draft.store();
    if (!signal.aborted) await show();
  }

  /** @param {number} count */
  const storeButton = (count) =>
    button(count ? t("import.store", { count }) : t("import.nothing_new"), store, {
      class: "primary wide",
      disabled: !count,
    });

  async function refresh() {
    request.abort();
    const own = (request = new AbortController());
    outcome.setAttribute("aria-busy", "true");
    foot.querySelector("button")?.setAttribute("disabled", "");
    try {
      const reading = await draft.preview(own.signal);
      if (own.signal.aborted) return;
      redraw(outcome, understood(reading, draft));
      redraw(foot, storeButton(reading.imported));
      announce(t("import.match_count", { count: reading.imported + reading.skipped }));
    } catch (error) {
      if (own.signal.aborted) return;
      const isRefusal = error instanceof Problem && !error.retryable;
      redraw(outcome, isRefusal ? refused(error, draft, refresh, start) : failure(error, refresh));
      redraw(foot);
    }
    outcome.removeAttribute("aria-busy");
    drawOptions();
  }

  if (session()) {
    groupsThatTakeMatches().then((found) => {
      groups = found;
      drawOptions();
    });
  }
  drawOptions();
  refresh();
  return h(
    "div",
    { class: "page import-preview" },
    pageBar(start, h("bdi", null, draft.name || t("import.pasted"))),
    h(
      "div",
      { class: "stack import-options" },
      main,
      h(
        "details",
        { class: "panel", open: matchMedia(WIDE).matches },
        h("summary", null, t("import.more")),
        more,
      ),
    ),
    outcome,
    foot,
  );
}
