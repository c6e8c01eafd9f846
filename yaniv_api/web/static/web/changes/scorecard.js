import { api } from "../core/api.js";
import { listOf } from "../core/i18n.js";
import { changesPage } from "./list.js";

/** It opens from the scoreboard and from the match's page, and leads back to either. @param {Page} page */
export default async function scorecardChanges(page) {
  const { title, players } = await api.get(`/scorecards/${page.id}`);
  const name = title || listOf(players.map((each) => each.name));
  const back = location.pathname.replace(/\/changes$/, "");
  await changesPage(page, { of: "scorecards", name, back });
}
