// Getting rid of a match, after saying who else would lose it and who would keep it.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { confirmed, openDialog } from "../widgets/dialog.js";

/** @typedef {Schemas["Deletion"]} Deletion */

/** @param {string[]} names @returns {Promise<string>} "mine", "everyone", or "" to do neither. */
function askForWhom(names, unfinished = false) {
  const values = { names: listOf(names), count: names.length };
  const dialog = openDialog(
    t("history.delete_title"),
    h("p", null, t("history.lost_by", values)),
    button(t("history.only_mine"), () => dialog.close("mine"), { class: "primary" }),
    unfinished && h("small", { class: "muted" }, t("history.only_mine_unfinished")),
    button(t("history.for_everyone"), () => dialog.close("everyone"), { class: "danger" }),
    button(t("core.cancel"), () => dialog.close(), { class: "quiet", autofocus: true }),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue)),
  );
}

/** For when nobody else would lose it. @param {Deletion} deletion @param {boolean} imported */
function question({ kept_by, kept_by_group }, imported) {
  if (!kept_by.length && !kept_by_group) {
    const text = t(imported ? "history.delete_text" : "history.delete_for_good");
    return { title: t("history.delete_title"), text, action: t("history.delete") };
  }
  const text = [
    t("history.remove_text"),
    kept_by.length > 0 && t("history.kept_by", { names: listOf(kept_by), count: kept_by.length }),
    kept_by_group && t("history.kept_by_group"),
  ];
  return {
    title: t("history.remove_title"),
    text: text.filter(Boolean).join(" "),
    action: t("core.remove"),
  };
}

/** @param {string} id @returns {Promise<boolean>} Whether it has left this user's history. */
export async function removeMatch(id) {
  // Asked afresh, since people may have joined while the page was open.
  const match = await api.get(`/matches/${id}`);
  const owned = match.kind === "scorecard" && match.role === "owner";
  const { deletion } = owned ? await api.get(`/scorecards/${id}`) : match;
  const unfinished = owned && match.status !== "finished";
  let whom = unfinished ? "everyone" : "mine";
  if (deletion.lost_by.length) whom = await askForWhom(deletion.lost_by, unfinished);
  else if (!(await confirmed(question(deletion, match.imported)))) return false;

  if (whom === "everyone") await api.delete(`/scorecards/${id}`);
  if (whom === "mine") {
    if (unfinished) await api.patch(`/scorecards/${id}`, { stopped: true });
    await api.delete(`/matches/${id}`);
  }
  return Boolean(whom);
}
