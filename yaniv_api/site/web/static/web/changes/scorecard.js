import { api } from "../lib/api.js";
import { listOf, t } from "../lib/i18n.js";
import { changesPage } from "./list.js";

/** It opens from the scoreboard and from the match's page, and leads back to either. @param {Page} page */
export default async function scorecardChanges(page) {
  const { title, players, edited, corrected_rounds } = await api.get(`/scorecards/${page.id}`);
  const name = title || listOf(players.map((each) => each.name));
  const back = location.pathname.replace(/\/changes$/, "");
  // Only an import has the marks without the changes that made them.
  const none = edited || corrected_rounds.length ? "changes.none_imported" : "changes.none_yet";
  await changesPage(page, { of: "scorecards", name, back, none: t(none) });
}
