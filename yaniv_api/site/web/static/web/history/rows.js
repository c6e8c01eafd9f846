// Matches as rows of a list.

import { h } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { standalone } from "../lib/place.js";
import { houseRules } from "../model/rules.js";
import { icon } from "../widgets/icons.js";
import { forScorecards } from "../widgets/rules-picker.js";
import { atTable, nameOf, playerTag } from "../widgets/seats.js";

// What fits beside a crown in half of a phone's row.
const SHORT_NAME = 6;

/** @param {ListedMatch} match */
export const titleOf = ({ title, kind }) => title || t(`history.kind.${kind}`);

/** @param {{played_at: string}} match */
export const monthOf = ({ played_at }) => formatDate(played_at, { month: "long", year: "numeric" });

/** Where it saves several items, they are told as a preset and its changes. @param {{kind: string, rules: Rules}} match @param {RulesReference} reference */
export function rulesInWords({ kind, rules }, reference) {
  const known = kind === "scorecard" ? forScorecards(reference) : reference;
  const plain = houseRules(rules, known);
  const named = Object.entries(known.presets)
    .map(([name, defaults]) => [
      t(`core.preset.${name}`),
      ...houseRules(rules, { ...known, defaults }),
    ])
    .find((words) => words.length + 1 < plain.length);
  return [
    rules.ending === "open" ? t("core.no_limit") : t("history.to_limit", { limit: rules.limit }),
    ...(named ?? plain),
  ];
}

/** @param {ListedMatch} match */
export const statusBadges = ({ status, imported, edited }) => [
  status !== "finished" && h("span", { class: "badge good" }, t(`history.status.${status}`)),
  imported && h("span", { class: "badge" }, t("history.imported")),
  edited && h("span", { class: "badge" }, t("core.edited")),
];

/** @param {ListedMatch} match */
const standings = ({ players, winners, your_seat }) =>
  atTable({ players })
    .sort((a, b) => a.place - b.place)
    .map((player) => {
      const won = winners.includes(player.seat);
      const long = nameOf(player).length > SHORT_NAME;
      return h(
        "span",
        {
          class: [
            "match-player",
            won && "won",
            long && "long",
            player.seat === your_seat && "mine",
          ],
        },
        playerTag(player),
        won && [icon("crown"), h("span", { class: "visually-hidden" }, t("core.winner"))],
        " ",
        h("span", { class: "match-total" }, h("span", { dir: "ltr" }, player.total)),
        " ",
      );
    });

/** @param {ListedMatch} match @param {RulesReference} reference */
export function matchRow(match, reference) {
  const { id, kind, unsent, played_at, rounds_dealt } = match;
  const facts = [
    formatDate(played_at, { timeStyle: "short" }),
    t("history.round_count", { count: rounds_dealt }),
    ...rulesInWords(match, reference),
  ];
  return h(
    "li",
    null,
    h(
      "a",
      { class: "match-row", href: `/${unsent || standalone ? "scorecards" : "matches"}/${id}` },
      h(
        "span",
        { class: "match-row-head" },
        icon(kind === "game" ? "play" : "score"),
        h("b", null, h("bdi", null, titleOf(match))),
        h(
          "time",
          { datetime: played_at },
          formatDate(played_at, { weekday: "short", day: "numeric", month: "short" }),
        ),
      ),
      h("span", { class: "match-players" }, standings(match)),
      h(
        "span",
        { class: "row wrap" },
        statusBadges(match),
        unsent && h("span", { class: "badge gold" }, t("core.unsent")),
        h("small", { class: "muted" }, facts.join(" · ")),
      ),
    ),
  );
}
