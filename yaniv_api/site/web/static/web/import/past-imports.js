// Undoing an import, now or another day.

import { api, Problem } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { button } from "../widgets/controls.js";
import { confirmed } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { toast } from "../widgets/toast.js";
import { dateRange } from "./understood.js";

const TIMEOUT_MS = 10 * 60_000;

/** What undoing would do as things stand, since others may have used its matches. @param {string} id @param {number} count */
async function consequences(id, count) {
  const past = (await api.get("/matches/imports")).results.find((each) => each.id === id);
  const [kept, passed] = [past?.kept_count ?? 0, past?.passed_on_count ?? 0];
  const deleted = (past?.match_count ?? count) - kept - passed;
  return [
    deleted > 0 && t(kept || passed ? "import.undo_some" : "import.undo_text", { count: deleted }),
    kept > 0 && t("import.undo_kept", { count: kept }),
    passed > 0 && t("import.undo_passed", { count: passed }),
  ].flatMap((text) => (text ? h("p", null, text) : []));
}

/** @param {string} id @param {number} count @param {() => unknown} onUndone */
export const undoButton = (id, count, onUndone) =>
  button([icon("undo"), t("core.undo")], async () => {
    const [title, details] = [t("import.undo_title"), await consequences(id, count)];
    if (!(await confirmed({ title, details, action: t("import.undo_go") }))) return;
    const options = { signal: AbortSignal.timeout(TIMEOUT_MS) };
    const left = await api.delete(`/matches/imports/${id}`, undefined, options).catch((error) => {
      // Another browser, or a try whose answer was lost, has undone it already.
      if (!(error instanceof Problem && error.code === "not_found")) throw error;
    });
    await onUndone();
    toast(left ? t("import.undone_but", { count: left.kept_count }) : t("import.undone"));
  });

/** It stays hidden unless there are some. */
export function pastImports() {
  const section = h("section", { class: "stack", hidden: true });

  /** @param {Schemas["PastImport"]} past */
  const row = (past) =>
    h(
      "li",
      null,
      h(
        "span",
        { class: "grow" },
        h("b", null, t("import.match_count", { count: past.match_count })),
        " ",
        h("small", null, dateRange(past)),
        " ",
        h(
          "small",
          { class: "muted" },
          t("import.imported_on", { date: formatDate(past.imported_at) }),
        ),
      ),
      undoButton(past.id, past.match_count, load),
    );

  async function load() {
    const { results } = await api.get("/matches/imports").catch(() => ({ results: [] }));
    section.hidden = !results.length;
    const list = h("ul", { class: "panel list import-past" }, results.map(row));
    redraw(section, h("h2", null, t("import.past")), list);
  }

  if (session()) load();
  return section;
}
