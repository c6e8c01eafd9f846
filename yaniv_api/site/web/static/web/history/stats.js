// Who is best. With `a` in the address it is one player's record, and with `b` too a head-to-head.

import { api } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { fold } from "../lib/text.js";
import { shareButton } from "../share/button.js";
import { standings } from "../standings/table.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { apiPath, choice, isFiltered, withFilters } from "./filters.js";
import { browse, nothingYet } from "./frame.js";
import { openMerges } from "./merges.js";
import { distinctNames } from "./namesakes.js";
import { headToHead, profile } from "./profile.js";

/** @typedef {import("./filters.js").Filters} Filters */

const SEAT_COLOURS = 16;

/** @param {string} name "a" or "b" */
const askedFor = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @param {RankedPlayer[]} players @param {string} name */
function inAddress(players, name) {
  const wanted = askedFor(name);
  return (
    players.find(({ player_key }) => player_key === wanted) ??
    players.find((player) => fold(player.name) === fold(wanted))
  );
}

/** Filters can leave out the very player whom the address asks for. @param {RankedPlayer[]} players */
const absenceNotice = (players) =>
  ["a", "b"].some((name) => askedFor(name) && !inAddress(players, name)) &&
  h("p", { class: "notice" }, t("history.absent"));

/** @param {RankedPlayer[]} players @param {Filters} filters @param {RankedPlayer} first @param {RankedPlayer} [second] */
function rivals(players, filters, first, second) {
  /** @param {RankedPlayer} [without] @returns {[string, string][]} */
  const options = (without) =>
    players.filter((each) => each !== without).map(({ player_key, name }) => [player_key, name]);
  const [a, b] = [first.player_key, second?.player_key ?? ""];
  return h(
    "div",
    { class: "filter-choices" },
    choice(t("history.record_of"), options(second), a, (a) => filters.change({ a, b })),
    choice(t("history.against"), [["", t("history.choose")], ...options(first)], b, (b) =>
      filters.change({ a, b }),
    ),
  );
}

/** @param {RankedPlayer[]} players @param {Schemas["Leaderboard"]} board @param {Filters} filters */
function overview(players, { match_count: count, clear_leader }, filters) {
  const clear = Boolean(clear_leader);
  const mine = players.find(({ you }) => you) ?? players[0];
  const rival = players.find((player) => player !== mine);
  const pair = rival && withFilters("/stats", { a: mine.player_key, b: rival.player_key });
  const table = () => ({
    title: t("history.leaderboard"),
    period: filters.inWords,
    match_count: count,
    clear,
    standings: players,
    ratings: apiPath("/stats/ratings"),
  });
  return [
    standings(
      players.map((each) => ({ ...each, href: withFilters("/stats", { a: each.player_key }) })),
      clear,
    ),
    h("p", { class: "muted standings-note" }, t("history.counted", { count })),
    h(
      "div",
      { class: "row wrap leaders-actions" },
      pair && h("a", { class: "button", href: pair }, t("history.head_to_head"), icon("forward")),
      shareButton(() => ({ table: table() })),
      button(t("history.merge_open"), () => openMerges(show), { class: "quiet" }),
    ),
  ];
}

/** @param {RankedPlayer[]} players @param {Filters} filters @param {RankedPlayer} first */
async function record(players, filters, first) {
  const second = inAddress(
    players.filter((player) => player !== first),
    "b",
  );
  const pair = { a: first.player_key, b: second?.player_key ?? "" };
  return [
    rivals(players, filters, first, second),
    second
      ? headToHead(await api.get(apiPath("/stats/head-to-head", pair)), first, second)
      : profile(first, players),
  ];
}

/** It comes after the rest, which needs none of it. @param {AbortSignal} signal */
function myAccuracy(signal) {
  const place = h("div");
  const [path, filtered] = [apiPath("/me/accuracy"), isFiltered()];
  Promise.all([import("../review/progress.js"), loadArea("review")])
    .then(async ([{ progressPanel }]) => {
      redraw(place, await progressPanel(path, filtered, signal));
      if (!place.isConnected) return;
      // The router could not scroll this far before it came.
      if (history.state?.scroll > scrollY) scrollTo(0, history.state.scroll);
      else if (location.hash === "#accuracy") place.scrollIntoView();
    })
    .catch(console.warn);
  return place;
}

/** @param {Page} page */
export default async function stats(page) {
  page.setTitle(t("history.leaderboard"));
  /** @type {ReturnType<Filters["loadPeople"]> | undefined} */
  let people;

  /** @param {Filters} filters */
  async function load(filters) {
    people ??= filters.loadPeople();
    const [board] = await Promise.all([api.get(apiPath("/stats/players")), loadArea("standings")]);
    const { match_count, results } = board;
    if (!match_count) return null;
    const names = distinctNames([...(await people), ...results]);
    const players = results.map((each, index) => ({
      ...each,
      name: names.get(each.player_key) ?? each.name,
      seat: index % SEAT_COLOURS,
    }));
    const first = inAddress(players, "a");
    return [
      absenceNotice(players),
      first ? await record(players, filters, first) : overview(players, board, filters),
      (first ? first.you && !askedFor("b") : players.some(({ you }) => you)) &&
        myAccuracy(page.signal),
    ];
  }

  await browse(page, { offered: ["kind"], sidebar: page.query.has("a") }, load, () =>
    nothingYet(t("history.no_stats_title"), t("history.no_stats_text")),
  );
}
