// One player's record, and two players against each other.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../widgets/icons.js";
import { seatToken } from "../widgets/seats.js";
import { currentFilters, withFilters } from "./filters.js";
import { ratingOf } from "./leaderboard.js";
import { labelOf, MEASURES, recentForm, valueOf, whoBadges } from "./measures.js";

/** @param {PlayerStats[]} players @param {string} label */
function matchesLink(players, label) {
  const keys = [...currentFilters().getAll("player"), ...players.map((each) => each.player_key)];
  const href = withFilters("/history", { player: [...new Set(keys)], status: "finished" });
  return h("a", { class: "button", href }, label, icon("forward"));
}

/** @param {RankedPlayer} player @param {number} among */
export function profile(player, among) {
  const { name, rank, calls, successful_calls, current_streak } = player;
  /** @type {Record<string, string>} */
  const notes = {
    call_success_rate: t("history.part_of", { part: successful_calls, count: calls }),
    best_streak: t("history.streak_now", { count: current_streak }),
  };
  /** @param {string} label @param {Child} value @param {string} [note] */
  const figure = (label, value, note) =>
    h(
      "div",
      null,
      h("dt", null, label),
      h("dd", null, value, note && [" ", h("small", null, note)]),
    );
  return [
    h(
      "div",
      { class: "felt profile-banner" },
      seatToken(player),
      h(
        "div",
        { class: "grow" },
        h("h2", null, h("bdi", null, name), " ", whoBadges(player)),
        h("p", null, t("history.rank_of", { rank, count: among })),
      ),
      h("p", { class: "profile-rating" }, h("b", null, ratingOf(player)), " ", t("history.rating")),
    ),
    h(
      "dl",
      { class: "profile-figures" },
      MEASURES.map((measure) =>
        figure(labelOf(measure), valueOf(player, measure), notes[measure.key]),
      ),
      figure(t("core.rounds"), valueOf(player, { key: "rounds" })),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("history.form")),
      h("p", { class: "muted" }, t("history.form_text")),
      recentForm(player, { linked: true }),
      matchesLink([player], t("history.their_matches")),
    ),
  ];
}

/** @param {HeadToHead} duel @param {import("./measures.js").Measure} measure */
function comparison({ a, b }, measure) {
  const [first, second] = [a[measure.key], b[measure.key]];
  const tied = first === null || second === null || valueOf(a, measure) === valueOf(b, measure);
  const better =
    tied || measure.neutral ? null : first < second === Boolean(measure.lowWins) ? a : b;
  /** @param {PlayerStats} player */
  const cell = (player) =>
    h("td", null, h(player === better ? "mark" : "span", null, valueOf(player, measure)));
  return h("tr", null, cell(a), h("th", { scope: "row" }, labelOf(measure)), cell(b));
}

/** @param {HeadToHead} duel @param {RankedPlayer} first @param {RankedPlayer} second */
export function headToHead(duel, first, second) {
  const { a, b, ties, match_count } = duel;
  if (!match_count)
    return h("p", { class: "panel" }, t("history.never_met", { a: a.name, b: b.name }));
  /** @param {RankedPlayer} player @param {number} ahead */
  const side = (player, ahead) =>
    h(
      "div",
      { class: "duel-side" },
      seatToken(player),
      h("bdi", null, player.name),
      h("b", null, ahead),
    );
  /** @param {number} count @param {number} [seat] */
  const share = (count, seat) => count > 0 && h("i", { "data-seat": seat, style: { flex: count } });
  const summary = [
    t("history.ahead_in", { count: match_count }),
    ties > 0 && [" ", t("history.ties", { count: ties })],
  ];
  return [
    h(
      "div",
      { class: "felt duel" },
      side(first, a.ahead),
      side(second, b.ahead),
      h(
        "span",
        { class: "duel-bar" },
        share(a.ahead, first.seat),
        share(ties),
        share(b.ahead, second.seat),
      ),
      h("p", null, summary),
    ),
    h(
      "table",
      { class: "duel-table" },
      h(
        "thead",
        { class: "visually-hidden" },
        h(
          "tr",
          null,
          [a.name, t("history.head_to_head"), b.name].map((name) =>
            h("th", { scope: "col" }, name),
          ),
        ),
      ),
      h(
        "tbody",
        null,
        MEASURES.filter(({ key }) => key !== "matches").map((measure) => comparison(duel, measure)),
      ),
    ),
    matchesLink([a, b], t("history.matches_together")),
  ];
}
