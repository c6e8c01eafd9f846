// One player's record, and two players against each other.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { recentForm } from "../standings/table.js";
import { rangeInWords } from "../standings/words.js";
import { icon } from "../widgets/icons.js";
import { seatToken } from "../widgets/seats.js";
import { currentFilters, withFilters } from "./filters.js";
import { labelOf, MEASURES, valueOf, whoBadges } from "./measures.js";

/** @param {PlayerStats[]} players @param {string} label */
function matchesLink(players, label) {
  const keys = [...currentFilters().getAll("player"), ...players.map((each) => each.player_key)];
  const href = withFilters("/history", { player: [...new Set(keys)], status: "finished" });
  return h("a", { class: "button", href }, label, icon("forward"));
}

/** @param {RankedPlayer} player @param {RatedPlayer[]} table */
export function banner(player, table) {
  const { name, rank, rating, provisional, inactive } = player;
  const count = table.filter((each) => !each.provisional).length;
  const facts = [
    provisional ? t("history.unranked") : t("history.rank_of", { rank, count }),
    inactive && t("standings.inactive"),
  ];
  return h(
    "div",
    { class: "felt profile-banner" },
    seatToken(player),
    h(
      "div",
      { class: "grow" },
      h("h2", null, h("bdi", null, name), " ", whoBadges(player)),
      h("p", null, facts.filter(Boolean).join(" · ")),
    ),
    h("p", { class: "profile-rating" }, h("b", null, rating), " ", t("standings.column.rating")),
  );
}

/** @param {RatedPlayer} player */
export function luckOrSkill(player) {
  const { wins, matches, expected_wins, chance_best, provisional } = player;
  const expected = expected_wins.toLocaleString(language, { maximumFractionDigits: 1 });
  // Rounding must not make it look certain.
  const chance = Math.min(0.99, Math.max(0.01, chance_best));
  const bound = chance === chance_best ? "" : chance < chance_best ? ">" : "<";
  const percent = `\u2066${bound}${chance.toLocaleString(language, { style: "percent" })}\u2069`;
  return h(
    "section",
    { class: "panel stack profile-luck" },
    h("h3", null, t("history.luck")),
    h("p", null, t("history.against_expected", { wins, count: matches, expected })),
    h(
      "p",
      { class: "muted" },
      rangeInWords(player),
      " ",
      !provisional && t("history.chance_best", { chance: percent }),
    ),
  );
}

/** @param {RatedPlayer} player */
export function figures(player) {
  /** @type {Record<string, string>} */
  const notes = {
    call_success_rate: t("history.part_of", { part: player.successful_calls, count: player.calls }),
    best_streak: t("history.streak_now", { count: player.current_streak }),
  };
  /** @param {string} label @param {Child} value @param {string} [note] */
  const figure = (label, value, note) =>
    h(
      "div",
      null,
      h("dt", null, label),
      h("dd", null, value, note && [" ", h("small", null, note)]),
    );
  return h(
    "dl",
    { class: "profile-figures" },
    MEASURES.map((each) => figure(labelOf(each), valueOf(player, each), notes[each.key])),
    figure(t("core.rounds"), valueOf(player, { key: "rounds" })),
  );
}

/** @param {RankedPlayer} player @param {RatedPlayer[]} table */
export const profile = (player, table) => [
  banner(player, table),
  luckOrSkill(player),
  figures(player),
  h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("history.form")),
    h("p", { class: "muted" }, t("history.form_text")),
    recentForm(player.recent_form, { linked: true }),
    matchesLink([player], t("history.their_matches")),
  ),
];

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
    return h("p", { class: "panel" }, t("history.never_met", { a: first.name, b: second.name }));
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
          [first.name, t("history.head_to_head"), second.name].map((name) =>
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
