// The first step: a sheet or a backup, or cells pasted from a spreadsheet.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, field, form } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { reportFailure } from "../widgets/toast.js";
import { isBackup, openBackup } from "./backup.js";
import { Draft } from "./draft.js";
import { examples } from "./examples.js";
import { pastImports } from "./past-imports.js";

const UPLOAD = "M12 15V4M8 8l4-4 4 4M5 16v4h14v-4";
const MAX_MEGABYTES = 32;

/** Back returns to what was pasted, so that a bad cell can be put right there. */
let pasted = "";

/** @param {(draft: Draft) => unknown} open @param {string} group Its id, or "". @param {AbortSignal} signal */
export function choosing(open, group, signal) {
  /** @param {File | undefined} file */
  async function takeFile(file) {
    if (!file) return;
    if (await isBackup(file)) return openBackup(file, group);
    if (file.size > MAX_MEGABYTES * 2 ** 20) throw t("import.too_large", { size: MAX_MEGABYTES });
    // A copy, since a browser will not send a file that has been saved again meanwhile.
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(t("import.unreadable")));
    open(new Draft(new Blob([bytes]), file.name));
  }

  /** @param {Record<string, string>} values */
  function takeCells({ cells }) {
    // The mark says UTF-8, which spares the server a guess.
    open(new Draft(new Blob(["\ufeff", cells]), ""));
  }

  const picker = h("input", {
    type: "file",
    accept:
      ".csv,.tsv,.txt,.xlsx,.xls,.ods,.json,application/json,text/csv,text/comma-separated-values,text/plain",
    hidden: true,
    onchange: () =>
      takeFile(picker.files?.[0])
        .catch(reportFailure)
        .finally(() => (picker.value = "")),
  });
  const cells = field(t("import.paste"), {
    multiline: true,
    name: "cells",
    value: pasted,
    rows: 4,
    wrap: "off",
    required: true,
    spellcheck: "false",
    placeholder: t("import.paste_hint"),
    oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) => (pasted = target.value),
  });
  const pasting = form(cells, t("import.check_cells"), takeCells);
  pasting.querySelector(".submit .button")?.classList.remove("primary");

  /** @param {DragEvent} event */
  const ondrag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") takeFile(event.dataTransfer.files[0]).catch(reportFailure);
  };
  addEventListener("dragover", ondrag, { signal });
  addEventListener("drop", ondrag, { signal });

  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("import.title")),
    h("p", { class: "muted" }, t("import.intro")),
    h(
      "div",
      { class: "panel stack import-source" },
      picker,
      button([icon(UPLOAD), t("import.choose")], () => picker.click(), { class: "primary wide" }),
      pasting,
    ),
    pastImports(),
    examples(),
  );
}
