// A group's matches, newest first. The address may narrow them to some players and a season.

import { keepPlace, rememberList } from "../history/way-back.js";
import { api } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { addressOf, mayEdit } from "../model/groups.js";
import { button } from "../widgets/controls.js";
import { confirmed } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { emptyState } from "../widgets/states.js";
import { subpage } from "./frame.js";
import { groupMatchRow } from "./night.js";
import { pagedMatches } from "./paging.js";

/** @param {Group} group @param {MatchRow} match @param {RulesReference} reference */
function row(group, match, reference) {
  const element = groupMatchRow(match, reference);
  async function takeOut() {
    const question = {
      title: t("groups.take_out_title"),
      text: t("groups.take_out_text"),
      action: t("groups.take_out"),
    };
    if (!(await confirmed(question))) return;
    await api.delete(`/groups/${group.id}/matches/${match.id}`);
    element.remove();
  }
  element.append(button(t("groups.take_out"), takeOut, { class: "quiet danger group-take-out" }));
  return element;
}

/** @param {Group} group @param {HTMLElement} list */
function tools(group, list) {
  const editing = button(
    [icon("edit"), t("groups.edit")],
    () => editing.setAttribute("aria-pressed", String(list.classList.toggle("editing"))),
    { "aria-pressed": false },
  );
  const bringIn = h(
    "a",
    { class: "button grow", href: addressOf(group, "bring-in") },
    t("groups.bring_in"),
  );
  return h("div", { class: "row" }, bringIn, list.querySelector("li") && editing);
}

/** @param {Group} group @param {URLSearchParams} asked */
async function content(group, asked) {
  const [reference] = await Promise.all([rulesReference(), loadArea("history")]);
  const [keys, season] = [
    asked.getAll("player"),
    group.seasons.find(({ id }) => id === asked.get("season")),
  ];
  const query = new URLSearchParams({ group: group.id, ...(season && { season: season.id }) });
  for (const key of keys) query.append("player", key);
  const rows = await pagedMatches(`/matches?${query}`, (match) => row(group, match, reference));
  const list = h(
    "div",
    { class: "stack group-matches" },
    rows ?? emptyState({ icon: "history", title: t("groups.no_matches_title") }),
  );
  if (!keys.length && !season) return [mayEdit(group) && tools(group, list), list];
  const names = group.people
    .filter((each) => keys.includes(each.player_key))
    .map(({ name }) => name);
  const narrowed = h(
    "b",
    { class: "grow" },
    [listOf(names), season?.name].filter(Boolean).join(" · "),
  );
  const all = h(
    "a",
    { class: "button", href: addressOf(group, "matches") },
    t("groups.all_matches"),
  );
  return [h("div", { class: "row" }, narrowed, all), list];
}

/** @param {Page} page */
export default async function matches(page) {
  rememberList();
  keepPlace(page.signal);
  await subpage(page, t("groups.matches"), (group) => content(group, page.query));
}
