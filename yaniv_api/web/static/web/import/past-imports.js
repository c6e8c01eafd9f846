// Undoing an import, now or another day.

import { api, Problem } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { formatDate, t } from "../core/i18n.js";
import { session } from "../core/session.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { dateRange } from "./understood.js";

const TIMEOUT_MS = 10 * 60_000;

/** @param {string} id @param {number} count @param {() => unknown} onUndone */
export const undoButton = (id, count, onUndone) =>
  button([icon("undo"), t("core.undo")], async () => {
    const [title, text] = [t("import.undo_title"), t("import.undo_text", { count })];
    if (!(await confirmed({ title, text, action: t("import.undo_go") }))) return;
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    await api.delete(`/matches/imports/${id}`, undefined, { signal }).catch((error) => {
      // Another browser, or a try whose answer was lost, has undone it already.
      if (!(error instanceof Problem && error.code === "not_found")) throw error;
    });
    await onUndone();
    toast(t("import.undone"));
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
