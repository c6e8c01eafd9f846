// The last step: what was stored, and the ways on.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { emptyState } from "../widgets/states.js";
import { undoButton } from "./past-imports.js";

/** @param {import("./draft.js").Draft} draft @param {import("./draft.js").Reading} stored @param {string} start */
export function finished(draft, { id, imported, replaced, skipped }, start) {
  const group = draft.chosen("group");
  const backToPreview = () => {
    draft.stored = null;
    return show();
  };
  const [title, ...rest] = [
    imported ? t("import.imported", { count: imported }) : !replaced && t("import.nothing_new"),
    replaced > 0 && t("import.replaced", { count: replaced }),
    skipped > 0 && t("import.skipped", { count: skipped }),
  ].flatMap((text) => text || []);
  return emptyState({
    icon: "check",
    title,
    text: rest.join(" ") || undefined,
    actions: [
      h(
        "a",
        { class: "button primary wide", href: group ? `/groups/${group}` : "/stats" },
        t("import.see_table"),
      ),
      h("a", { class: "button", href: start }, t("import.another")),
      id && undoButton(id, imported, backToPreview),
    ],
  });
}
