// One match: how it ended, how it got there, and every round.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { keptLedgers } from "../model/ledger.js";
import { dealtIn } from "../model/provisional.js";
import { shareButton, withLink } from "../share/button.js";
import { totalsChart } from "../widgets/chart.js";
import { button, iconButton } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { groupOffer } from "../widgets/group-links.js";
import { icon } from "../widgets/icons.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { namesOf, playerTag } from "../widgets/seats.js";
import { editedLink, places, roundName, roundSheet } from "../widgets/sheet.js";
import { dues, stakeInWords } from "../widgets/stakes.js";
import { arithmetic, hasFigure, verdict, wasOut } from "../widgets/verdict.js";
import { PLAY } from "./controls.js";
import { withFilters } from "./filters.js";
import { removeMatch } from "./removal.js";
import { rulesInWords, statusBadges, titleOf } from "./rows.js";
import { DOWNLOAD, openExport } from "./transfer.js";
import { barBackToList, lastList } from "./way-back.js";

/** @param {PastMatch} match */
const changesOf = ({ id }) => `/matches/${id}/changes`;

/** The round from which a sole winner had the lowest total to the end. @param {PastMatch} match */
function turningPoint({ rounds, winners, players }) {
  if (winners.length !== 1) return null;
  const played = rounds.filter(({ counted }) => counted);
  /** @param {ScoredRound} round */
  const leads = ({ number, results }) =>
    results.every(
      ({ seat, total, out }) =>
        seat === winners[0] ||
        number <= players[seat].joined_after_round ||
        out ||
        total > results[winners[0]].total,
    );
  return played.at(played.findLastIndex((round) => !leads(round)) + 1) ?? null;
}

/** @param {PastMatch} match @param {ScoredRound} round */
function openRound({ id, players, rounds, rules, has_replay }, round) {
  const { number } = round;
  const sums = round.results
    .filter((result) => hasFigure(round, result.seat) && !wasOut(round, result))
    .map((result) =>
      h(
        "li",
        null,
        h("span", { class: "grow" }, playerTag(players[result.seat])),
        arithmetic(round, result, rules),
      ),
    );
  openDialog(
    roundName({ rounds }, round),
    verdict(round, players, rules),
    h("ul", { class: "list" }, sums),
    has_replay &&
      h(
        "a",
        { class: "button primary", href: `/matches/${id}/replay?round=${number}` },
        icon(PLAY),
        t("history.replay_round"),
      ),
  );
}

/** @param {PastMatch} match */
async function remove({ id }) {
  if (!(await removeMatch(id))) return;
  keptLedgers()
    .find((ledger) => ledger.id === id)
    ?.forget();
  await navigate(lastList(), { replace: true });
}

/** @param {PastMatch} match */
function actions(match) {
  const { id, kind, status, imported, has_replay, players, role, deletion } = match;
  const owned = kind === "scorecard" && role === "owner";
  const shared = deletion.kept_by.length > 0 || deletion.kept_by_group;
  const finished = status === "finished";
  const keys = players.map(({ player_key }) => player_key ?? "");
  const link = (/** @type {string} */ href, /** @type {Child} */ label, primary = false) =>
    h("a", { class: ["button", primary && "primary"], href }, label);
  const share = shareButton(() => withLink(match), { class: finished && !has_replay && "primary" });
  return h(
    "div",
    { class: "row wrap match-actions" },
    has_replay && [
      link(`/matches/${id}/review`, t("history.review"), true),
      link(`/matches/${id}/replay`, [icon(PLAY), t("history.replay")]),
    ],
    finished && share,
    kind === "scorecard" &&
      link(
        `/scorecards/${id}`,
        t(finished ? "history.open_scorecard" : "history.resume"),
        !finished,
      ),
    kind === "game" && !imported && !finished && link(`/games/${id}`, t("history.resume"), true),
    status === "playing" && share,
    finished &&
      link(withFilters("/stats", { player: [...new Set(keys)] }), t("history.this_table")),
    kind === "scorecard" && link(`/analyse?scorecard=${id}`, t("history.analyse")),
    groupOffer(match, ""),
    (deletion.allowed || owned) &&
      button(t(shared && !owned ? "history.remove" : "history.delete"), () => remove(match), {
        class: "quiet danger",
      }),
  );
}

/** @param {PastMatch} match @param {RulesReference} reference */
function banner(match, reference) {
  const { players, winners, played_at, rounds, stopped, note } = match;
  const facts = [
    t("history.round_count", { count: dealtIn(rounds) }),
    ...rulesInWords(match, reference),
    ...(match.stake ? [stakeInWords(match.stake)] : []),
    ...(stopped ? [t("history.stopped")] : []),
  ];
  return h(
    "div",
    { class: "felt match-banner" },
    h(
      "p",
      { class: "row wrap" },
      h(
        "time",
        { datetime: played_at },
        formatDate(played_at, { dateStyle: "full", timeStyle: "short" }),
      ),
      statusBadges({ ...match, edited: false }),
    ),
    winners.length > 0 &&
      h("h2", null, t("core.wins", { count: winners.length, names: namesOf(players, winners) })),
    h("p", null, facts.join(" · ")),
    match.edited && editedLink(changesOf(match)),
    note && h("p", { class: "match-note", dir: "auto" }, note),
  );
}

/** @param {PastMatch} match */
function course(match) {
  const turn = turningPoint(match);
  const story = (/** @type {ScoredRound} */ { number }) =>
    t(number === 1 ? "history.led_throughout" : "history.turned", {
      name: namesOf(match.players, match.winners),
      number: dealtIn(match.rounds, number),
    });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("history.totals")),
    totalsChart(match),
    turn &&
      button(
        [h("span", { class: "grow" }, story(turn)), icon("forward")],
        () => openRound(match, turn),
        {
          class: "quiet match-turn",
        },
      ),
  );
}

/** @param {Page} page */
export default async function match({ root, id, setTitle }) {
  const [past, reference] = await Promise.all([api.get(`/matches/${id}`), rulesReference()]);
  const played = past.rounds.length > 0;
  setTitle(titleOf(past));
  root.append(
    h(
      "div",
      { class: ["page match", played ? "played" : "narrow"] },
      barBackToList(
        h("bdi", null, titleOf(past)),
        past.status !== "waiting" &&
          iconButton(DOWNLOAD, t("history.export"), () => openExport(id)),
      ),
      h(
        "div",
        { class: "stack" },
        banner(past, reference),
        places(past),
        dues(past),
        actions(past),
      ),
      played && [
        course(past),
        h(
          "section",
          { class: "stack match-sheet" },
          h("h2", null, t("history.every_round")),
          roundSheet(past, {
            onRound: (round) => openRound(past, round),
            changes: changesOf(past),
          }),
        ),
      ],
    ),
  );
}
