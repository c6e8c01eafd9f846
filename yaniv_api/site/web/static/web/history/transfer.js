// Taking matches out as files, and the way to bringing them in.

import { offline, send } from "../lib/api.js";
import { h, saveFile } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { button } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { apiPath, isFiltered } from "./filters.js";

export const DOWNLOAD = "M12 4v11M8 11l4 4 4-4M5 16v4h14v-4";
const UPLOAD = "M12 15V4M8 8l4-4 4 4M5 16v4h14v-4";
const FORMATS = /** @type {const} */ (["csv", "json"]);
const TIMEOUT_MS = 10 * 60_000;

/** A link cannot carry the token, so the file is fetched first. @param {"csv" | "json"} format @param {Record<string, string>} only */
async function download(format, only) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await send("GET", apiPath(`/matches/export.${format}`, only), undefined, {
    signal,
  });
  const file = await response.blob().catch(() => Promise.reject(offline()));
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  saveFile(file, name ?? `yaniv.${format}`);
}

/** @param {string} name @param {string} key @param {() => unknown} action */
const option = (name, key, action) =>
  button(
    [
      icon(name),
      h(
        "span",
        null,
        t(`history.${key}`),
        " ",
        h("small", { class: "muted" }, t(`history.${key}_hint`)),
      ),
    ],
    action,
    { class: "transfer-option" },
  );

/** @param {Record<string, string>} only */
export const exportOptions = (only) =>
  FORMATS.map((format) => option(DOWNLOAD, `export_${format}`, () => download(format, only)));

/** @param {string} id */
export const openExport = (id) => openDialog(t("history.export"), exportOptions({ id }));

export const openTransfer = () =>
  openDialog(
    t("history.transfer"),
    session() && [
      h("p", null, t(isFiltered() ? "history.export_filtered" : "history.export_all")),
      exportOptions({}),
    ],
    option(UPLOAD, "import", () => navigate("/import")),
  );
