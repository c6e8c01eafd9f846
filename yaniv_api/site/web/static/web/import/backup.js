// Bringing in a backup, which needs no preview: only whose it is.

import { send, setName } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { chosenName } from "../lib/session.js";
import { fold } from "../lib/text.js";
import { toggle } from "../widgets/controls.js";
import { openForm } from "../widgets/dialog.js";
import { toast } from "../widgets/toast.js";

const TIMEOUT_MS = 10 * 60_000;
/** An export names its maker before its first match. */
const HEAD_BYTES = 2000;

/** @param {File} file */
const headOf = (file) => file.slice(0, HEAD_BYTES).text();

/** @param {File} file */
export const isBackup = async (file) =>
  /\.json$/i.test(file.name) || /^\s*\{/.test(await headOf(file));

/** @param {File} file @returns {Promise<string | null>} */
async function exporterOf(file) {
  try {
    const head = await headOf(file);
    return JSON.parse(head.match(/"exported_by"\s*:\s*("(?:[^"\\]|\\.)*")/)?.[1] ?? "null");
  } catch {
    // What is wrong with the file is for the server to say.
    return null;
  }
}

/** @param {Schemas["ImportResult"]} counts */
const outcome = ({ imported, skipped, claimed }) =>
  [
    t("import.backup_imported", { count: imported }),
    skipped > 0 && t("import.backup_skipped", { count: skipped }),
    claimed > imported && t("import.backup_claimed", { count: claimed }),
  ]
    .filter(Boolean)
    .join(" ");

/** Only a problem's own detail names the match at fault. @param {import("../lib/api.js").Problem} problem */
function refusal({ code, message, errors }) {
  // These two are worded for programs, and speak of a body, not a file.
  const aboutBody = ["malformed_request", "body_too_large"].includes(code) && !errors.length;
  return aboutBody ? t(`import.backup_refused.${code}`) : message;
}

/** @param {File} file @param {string} group The id of one to import into, or "". */
export async function openBackup(file, group) {
  const name = await exporterOf(file);
  // Someone with no name yet has just arrived, most likely with their own file.
  let claim = !chosenName() || fold(name ?? "") === fold(chosenName());
  const label = t("import.backup_claim", { name: name ?? "" });
  const fields = [
    h("p", null, h("b", null, h("bdi", null, file.name))),
    !group && h("p", { class: "muted" }, t("import.backup_text")),
    name &&
      h(
        "label",
        { class: "row" },
        h("span", { class: "grow" }, label),
        toggle(label, claim, (on) => (claim = on)),
      ),
  ];
  const dialog = openForm(t("import.backup"), fields, t("import.backup_go"), async () => {
    const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const query = new URLSearchParams({ tz, group, claim: name ? String(claim) : "" });
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await send("POST", `/matches/import?${query}`, file, { signal }).catch(
      (problem) => Promise.reject(refusal(problem)),
    );
    const counts = await response.json();
    // They have just said who they are. The matches are in whether or not this goes through.
    if (claim && name && !chosenName()) await setName(name).catch(() => {});
    dialog.close();
    await navigate(group ? `/groups/${group}` : "/history");
    toast(outcome(counts));
  });
}
