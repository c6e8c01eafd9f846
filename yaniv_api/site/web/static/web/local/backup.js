// Keeping the games safe: how exposed they are, and the file that holds them.

import { h, redraw, saveFile } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { isAllStored } from "../lib/storage.js";
import { localTime } from "../lib/text.js";
import { exportOf } from "../model/entries.js";
import { everyGame } from "../model/shelf.js";
import { button, field } from "../widgets/controls.js";
import { openForm } from "../widgets/dialog.js";
import { toast } from "../widgets/toast.js";
import { restore } from "./restoring.js";
import { openSending } from "./sending.js";

function saveBackup() {
  const file = new Blob([JSON.stringify(exportOf(everyGame()))], { type: "application/json" });
  saveFile(file, `yaniv-${localTime(new Date()).slice(0, 10)}.json`);
}

/** @param {RulesReference} reference */
export function restoreButton(reference) {
  function open() {
    const props = { name: "file", type: "file", accept: ".json,application/json", required: true };
    const chooser = field(t("local.file"), { ...props, dir: null }, t("local.restore_hint"));
    const dialog = openForm(
      t("local.restore"),
      chooser,
      t("local.restore_go"),
      async ({ file }) => {
        const { restored, skipped } = await restore(new Blob([file]), reference);
        dialog.close();
        await show();
        const already = skipped > 0 && t("local.already_here", { count: skipped });
        toast([t("local.restored", { count: restored }), already].filter(Boolean).join(" "));
      },
    );
  }
  return button(t("local.restore"), open, { class: "quiet" });
}

/** Until the browser has promised to keep them, it may not. */
function risk() {
  if (!isAllStored()) return h("p", { class: "notice", role: "alert" }, t("core.storage_full"));
  const element = h("p", { class: "muted" }, t("local.may_be_cleared"));
  navigator.storage?.persisted().then((kept) => kept && redraw(element, t("local.kept")));
  return element;
}

/** @param {RulesReference} reference */
export const safekeeping = (reference) =>
  h(
    "section",
    { class: "panel stack safekeeping" },
    h("h2", null, t("core.keep_title")),
    risk(),
    h(
      "div",
      { class: "row wrap" },
      button(t("local.save_backup"), saveBackup, { class: "primary" }),
      button(t("local.send"), openSending),
      restoreButton(reference),
    ),
  );
