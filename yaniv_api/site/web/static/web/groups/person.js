// One person's record in a group, and how they do against each of the others.

import { banner, figures, luckOrSkill } from "../history/profile.js";
import { keepPlace, rememberList } from "../history/way-back.js";
import { api } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { addressOf } from "../model/groups.js";
import { recentForm } from "../standings/table.js";
import { icon } from "../widgets/icons.js";
import { coloured, personOf, personTag } from "../widgets/people.js";
import { nameOf } from "../widgets/seats.js";
import { emptyState } from "../widgets/states.js";
import { hint, rowList, section, subpage } from "./frame.js";
import { periodOf, periodSwitch, scopeOf } from "./period.js";
import { ratingsChart } from "./ratings.js";

/** @typedef {Schemas["Opponent"]} Opponent */

/** @param {Group} group @param {{player_key: string}[]} players */
const matchesOf = (group, players) =>
  addressOf(group, "matches", [
    ...players.map((each) => ["player", each.player_key]),
    ...Object.entries(periodOf(group)),
  ]);

/** @param {Group} group @param {RatedPlayer} player @param {Opponent} [rival] */
const nemesis = (group, { name }, rival) =>
  h(
    "section",
    { class: "panel stack group-nemesis" },
    h("h3", null, t("groups.nemesis")),
    rival
      ? [
          personTag(group, rival),
          hint(
            t("groups.nemesis_text", {
              name,
              rival: nameOf(rival),
              behind: rival.behind,
              count: rival.matches,
            }),
          ),
        ]
      : hint(t("groups.no_nemesis", { name })),
  );

/** @param {Group} group @param {RatedPlayer} player @param {Opponent} rival */
function duel(group, player, rival) {
  const { ahead, ties, behind } = rival;
  const shares = Object.entries({ ahead, ties, behind }).map(
    ([outcome, count]) => count > 0 && h("i", { class: outcome, style: { flex: count } }),
  );
  return h(
    "a",
    {
      class: "button quiet group-duel",
      href: matchesOf(group, [player, rival]),
      "aria-label": t("groups.duel", { name: nameOf(rival), ahead, behind }),
    },
    h("span", { class: "grow" }, personTag(group, rival)),
    h("b", null, ahead),
    h("span", { class: "group-duel-bar" }, shares),
    h("b", null, behind),
  );
}

/** @param {Group} group @param {string} asked A `player_key`, which may since have been merged away. */
async function content(group, asked) {
  const person = personOf(group, group.people.find((each) => each.player_key === asked)?.id);
  const key = person?.player_key ?? asked;
  const [{ results }] = await Promise.all([
    api.get(`/stats/players?${scopeOf(group)}`),
    loadArea("history"),
    loadArea("standings"),
  ]);
  const found = results.find((each) => each.player_key === key);
  if (!found) {
    const [title, text] = [person?.name ?? t("groups.player"), t("groups.not_played")];
    return [periodSwitch(group, show), emptyState({ icon: "account", title, text })];
  }
  const player = { ...found, name: nameOf(found) };
  const [rivals, ratings] = await Promise.all([
    api.get(`/stats/rivals?${scopeOf(group, { a: key })}`),
    api.get(`/stats/ratings?${scopeOf(group)}`),
  ]);
  const lines = ratings.results.filter((each) => [key, rivals.nemesis].includes(each.player_key));
  return [
    banner(coloured(group, player), results),
    periodSwitch(group, show),
    luckOrSkill(player),
    nemesis(
      group,
      player,
      rivals.results.find((each) => each.player_key === rivals.nemesis),
    ),
    section(
      t("history.head_to_head"),
      hint(t("groups.duels_text", { name: player.name })),
      rowList(rivals.results.map((rival) => duel(group, player, rival))),
    ),
    lines.length > 0 && ratingsChart(group, lines),
    figures(player),
    section(t("history.form"), recentForm(player.recent_form, { linked: true })),
    h(
      "a",
      { class: "button", href: matchesOf(group, [player]) },
      t("history.their_matches"),
      icon("forward"),
    ),
  ];
}

/** @param {Page} page */
export default async function person(page) {
  rememberList();
  keepPlace(page.signal);
  await subpage(page, t("groups.player"), (group) => content(group, page.query.get("key") ?? ""));
}
