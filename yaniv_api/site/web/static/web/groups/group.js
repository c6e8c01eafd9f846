// A group's own page: the standings, the last night, and what has been won.

import { keepPlace, rememberList } from "../history/way-back.js";
import { api } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf, keptGroup, mayEdit } from "../model/groups.js";
import { shareButton } from "../share/button.js";
import { standings } from "../standings/table.js";
import { button, iconButton, pageBar } from "../widgets/controls.js";
import { GROUP_ICON, icon } from "../widgets/icons.js";
import { coloured } from "../widgets/people.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { emptyState, failure, loading } from "../widgets/states.js";
import { debts } from "./debts.js";
import { linkRow, section, watchGroup } from "./frame.js";
import { champions, records } from "./honours.js";
import { invite } from "./invite.js";
import { lastNight, liveLinks } from "./night.js";
import { periodSwitch, personAddress, scopeOf, seasonShown } from "./period.js";
import { ratingsChart } from "./ratings.js";

const REFRESH_MS = 10_000;
const MOST_IN_A_NIGHT = 20;
const MOST_CHARTED = 6;

/** @param {Group} group */
function header(group) {
  const alone = group.members.length === 1;
  const more = {
    class: "button quiet round",
    href: addressOf(group, "settings"),
    "aria-label": t("groups.settings"),
    "data-key": "more",
  };
  return [
    pageBar(
      "/groups",
      h("bdi", null, group.name),
      !alone &&
        iconButton("qr", t("groups.invite_title"), () => invite(group), { "data-key": "invite" }),
      h("a", more, icon("more")),
    ),
    h(
      "div",
      { class: "row wrap group-actions" },
      mayEdit(group) &&
        h("a", { class: "button primary", href: addressOf(group, "start") }, t("groups.new_game")),
      alone &&
        button([icon("qr"), t("groups.invite_title")], () => invite(group), {
          "data-key": "invite",
        }),
      !group.your_person &&
        h("a", { class: "button", href: addressOf(group, "me") }, t("groups.me_title")),
    ),
  ];
}

/** @param {Group} group */
const nothingPlayed = (group) =>
  emptyState({
    icon: GROUP_ICON,
    title: t("groups.no_matches_title"),
    text: t("groups.no_matches_text"),
    actions:
      mayEdit(group) &&
      h("a", { class: "button", href: addressOf(group, "bring-in") }, t("groups.bring_in")),
  });

/** @param {Group} group */
async function fetchFigures(group) {
  const scope = scopeOf(group);
  const season = seasonShown(group);
  const [table, ratings, best, past, settlement] = await Promise.all([
    api.get(`/stats/players?${scope}`),
    api.get(`/stats/ratings?${scope}`),
    api.get(`/groups/${group.id}/records?${season ? `season=${season.id}` : ""}`),
    api.get(`/groups/${group.id}/champions`),
    api.get(`/groups/${group.id}/settlement`),
  ]);
  return { table, lines: ratings.results, best, seasons: past.results, settlement };
}

/** @param {Group} group @param {Schemas["Leaderboard"]} table @returns {Shareable} */
function shareable(group, { match_count, clear_leader, results }) {
  const season = seasonShown(group);
  return {
    table: {
      title: group.name,
      period: season?.name,
      match_count,
      clear: Boolean(clear_leader),
      standings: results.map((player) => ({ ...player, seat: coloured(group, player).seat })),
      ratings: `/stats/ratings?${scopeOf(group)}`,
    },
    link: { path: `/groups/${group.id}/public-link`, mine: mayEdit(group), season: season?.id },
  };
}

/**
 * @param {Group} group @param {MatchRow[]} matches @param {Awaited<ReturnType<typeof fetchFigures>>} figures
 * @param {RulesReference} reference @param {() => unknown} onPeriod
 */
function board(group, matches, { table, lines, best, seasons, settlement }, reference, onPeriod) {
  if (!matches.length) return nothingPlayed(group);
  const players = table.results;
  const charted = players.filter((player, index) => index < MOST_CHARTED || player.you);
  const shown = lines.filter((line) => charted.some((each) => each.player_key === line.player_key));
  const rows = players.map((each) => ({
    ...coloured(group, each),
    href: personAddress(group, each),
  }));
  const toMoney = linkRow(addressOf(group, "money"), t("groups.money"));
  const ranking = players.length
    ? [standings(rows, Boolean(table.clear_leader)), shareButton(() => shareable(group, table))]
    : h(
        "p",
        { class: "panel muted" },
        t(seasonShown(group) ? "groups.season_empty" : "groups.no_matches_text"),
      );
  return [
    h(
      "div",
      { class: "group-column" },
      section(t("standings.title"), periodSwitch(group, onPeriod), ranking),
      (group.stake || settlement.payments.length > 0) &&
        section(t("groups.to_pay"), debts(group, settlement, toMoney)),
      lastNight(group, matches, reference),
    ),
    h(
      "div",
      { class: "group-column" },
      shown.length > 0 && ratingsChart(group, shown),
      champions(group, seasons),
      records(group, best),
    ),
  ];
}

/** @param {Page} page */
export default async function groupPage(page) {
  const { root, id, signal, setTitle } = page;
  const [top, live] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const body = h("div", { class: "page group-board" }, loading());
  const notice = h("p", { class: "notice", role: "status" });
  /** What the board shows, and the results that its figures were read for. */
  let [drawn, counted] = ["", ""];
  /** @type {Awaited<ReturnType<typeof fetchFigures>>} */
  let figures;
  let latest = 0;

  /** The figures cost the most, so they are read again only when the group or a result has changed. */
  async function load() {
    const [group, request] = [keptGroup(id), ++latest];
    if (!group || signal.aborted) return;
    rememberList();
    try {
      const [{ results }, reference] = await Promise.all([
        api.get(`/matches?group=${id}&page_size=${MOST_IN_A_NIGHT}`),
        rulesReference(),
        loadArea("history"),
        loadArea("standings"),
      ]);
      const finished = results.filter(({ status }) => status === "finished");
      const outcome = JSON.stringify([group, scopeOf(group), finished]);
      const read = outcome === counted ? figures : await fetchFigures(group);
      if (request !== latest) return;
      [figures, counted, notice.textContent] = [read, outcome, ""];
      const news = JSON.stringify([outcome, results, figures]);
      if (news === drawn) return;
      drawn = news;
      redraw(live, liveLinks(group, results));
      redraw(body, board(group, results, figures, reference, load));
    } catch (error) {
      if (request !== latest) return;
      if (drawn) notice.textContent = t("groups.stale");
      else redraw(body, failure(error, load));
    }
  }

  keepPlace(signal);
  const refreshGroup = await watchGroup(page, (group) => {
    setTitle(group.name);
    redraw(top, header(group));
    if (!body.isConnected)
      root.append(
        h("div", { class: "felt" }, h("div", { class: "page group-head" }, top, live, notice)),
        body,
      );
    return load();
  });

  let refreshing = false;
  async function refresh() {
    if (document.hidden || refreshing) return;
    refreshing = true;
    await refreshGroup().then(load);
    refreshing = false;
  }
  if (signal.aborted) return;
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  addEventListener("online", refresh, { signal });
}
