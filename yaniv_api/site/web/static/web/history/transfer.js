// Taking matches out as files, and bringing them in.

import { offline, send, setName } from "../lib/api.js";
import { h, redraw, saveFile } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { chosenName, session } from "../lib/session.js";
import { fold } from "../lib/text.js";
import { button, field, toggle } from "../widgets/controls.js";
import { openDialog, openForm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { toast } from "../widgets/toast.js";
import { apiPath, isFiltered } from "./filters.js";

export const DOWNLOAD = "M12 4v11M8 11l4 4 4-4M5 16v4h14v-4";
const UPLOAD = "M12 15V4M8 8l4-4 4 4M5 16v4h14v-4";
const FORMATS = /** @type {const} */ (["csv", "json"]);
const TIMEOUT_MS = 10 * 60_000;
/** An export names its maker before its first match. */
const HEAD_BYTES = 2000;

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

/** @param {() => unknown} onImported */
export function openTransfer(onImported) {
  const dialog = openDialog(
    t("history.transfer"),
    session() && [
      h("p", null, t(isFiltered() ? "history.export_filtered" : "history.export_all")),
      exportOptions({}),
    ],
    option(UPLOAD, "import_sheet", () => navigate("/import")),
    option(UPLOAD, "import", () => {
      dialog.close();
      openImport(onImported);
    }),
  );
}

/** @param {File} file @returns {Promise<string | null>} */
async function exporterOf(file) {
  try {
    const head = await file.slice(0, HEAD_BYTES).text();
    return JSON.parse(head.match(/"exported_by"\s*:\s*("(?:[^"\\]|\\.)*")/)?.[1] ?? "null");
  } catch {
    // What is wrong with the file is for the server to say.
    return null;
  }
}

/** @param {{imported: number, skipped: number}} counts */
const outcome = ({ imported, skipped }) =>
  [
    t("history.imported_count", { count: imported }),
    skipped > 0 && t("history.skipped_count", { count: skipped }),
  ]
    .filter(Boolean)
    .join(" ");

/** Only a problem's own detail names the match at fault. @param {import("../lib/api.js").Problem} problem */
function refusal({ code, message, errors }) {
  // These two are worded for programs, and speak of a body, not a file.
  const aboutBody = ["malformed_request", "body_too_large"].includes(code) && !errors.length;
  return aboutBody ? t(`history.refused.${code}`, { cause: message }) : message;
}

/** @param {() => unknown} onImported @param {string} [group] The id of one to import into. */
export function openImport(onImported, group) {
  const question = h("div");
  /** @type {{file?: File, name?: string, claim?: boolean}} */
  let chosen = {};

  /** @param {Event} event */
  async function onchange({ target }) {
    const file = /** @type {HTMLInputElement} */ (target).files?.[0];
    chosen = { file };
    const name = file && (await exporterOf(file));
    if (!name) return redraw(question);
    chosen.name = name;
    // Someone with no name yet has just arrived, most likely with their own file.
    const claim = (chosen.claim = !chosenName() || fold(name) === fold(chosenName()));
    const label = t("history.claim", { name });
    redraw(
      question,
      h(
        "label",
        { class: "row" },
        h("span", { class: "grow" }, label),
        toggle(label, claim, (on) => (chosen.claim = on)),
      ),
    );
  }

  const props = {
    type: "file",
    accept: ".json,application/json",
    required: true,
    dir: null,
    onchange,
  };
  const fields = [
    field(t("history.import_file"), props, group ? undefined : t("history.import_text")),
    question,
    !group && h("a", { class: "button quiet", href: "/import" }, t("history.import_sheet")),
  ];
  const dialog = openForm(t("history.import"), fields, t("history.import_go"), async () => {
    const query = new URLSearchParams({
      tz: Intl.DateTimeFormat().resolvedOptions().timeZone,
      ...(chosen.claim !== undefined && { claim: String(chosen.claim) }),
      ...(group && { group }),
    });
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await send("POST", `/matches/import?${query}`, chosen.file, { signal }).catch(
      (problem) => Promise.reject(refusal(problem)),
    );
    const counts = await response.json();
    // They have just said who they are. The matches are in whether or not this goes through.
    if (chosen.claim && chosen.name && !chosenName()) await setName(chosen.name).catch(() => {});
    dialog.close();
    await onImported();
    toast(outcome(counts));
  });
}
