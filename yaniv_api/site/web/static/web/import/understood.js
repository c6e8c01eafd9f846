// What the server made of a sheet: its players, its matches, and anything doubtful.

import { h, redraw } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { fold } from "../lib/text.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { playerTag } from "../widgets/seats.js";
import { menu } from "./menu.js";

/** @typedef {import("./draft.js").Reading} Reading */
/** @typedef {Schemas["ImportedMatch"]} ReadMatch */
/** @typedef {import("./options.js").Options} Options */

const FIRST_MATCHES = 5;
const FIRST_CHANGED = 2;
const ACTIONS = ["replace", "keep", "add"];
const FIRST_WARNINGS = 3;
const SEAT_COLOURS = 16;

/** @param {{first_played_at: string | null, last_played_at: string | null}} span */
export function dateRange({ first_played_at: first, last_played_at: last }) {
  if (!first || !last) return t("import.no_dates");
  const [from, to] = [formatDate(first), formatDate(last)];
  return from === to ? from : t("import.date_range", { from, to });
}

/** The first few, and a button for the rest. @param {string} kind @param {HTMLElement[]} items @param {number} few */
export function shortList(kind, items, few) {
  const list = h("ul", { class: kind }, items.slice(0, few));
  const more = button(t("import.show_more", { count: items.length - few }), () => {
    redraw(list, items);
    list.focus({ preventScroll: true });
    more.remove();
  });
  list.tabIndex = -1;
  return [list, items.length > few && more];
}

/** Which of the group's people a name stands for, unless that is plain. @param {Reading["players"][number]} player @param {Options} options @param {Person[]} people */
function personMenu({ name, person }, options, people) {
  const namesake = people.find((each) => fold(each.name) === fold(name));
  if (namesake?.id === person) return false;
  const choices = people.map((each) => [each.id, t("import.counts_as", { name: each.name })]);
  if (!namesake) choices.unshift(["", t("import.someone_new")]);
  const onChange = (/** @type {string} */ id) => options.choose("person", `${name}:${id}`);
  return menu(t("import.who_is", { name }), choices, person ?? "", onChange);
}

/** @param {Reading["players"][number]} player @param {number} index @param {Child} who */
const playerRow = ({ name, matches, wins, new: isNew }, index, who) =>
  h(
    "li",
    null,
    playerTag({ seat: index % SEAT_COLOURS, name }),
    " ",
    isNew && h("span", { class: "badge good" }, t("import.new")),
    " ",
    h("small", { class: "muted" }, t("import.record", { wins, matches })),
    who,
  );

/** @param {Pick<ReadMatch, "players" | "winners">} match */
const results = ({ players, winners }) =>
  players
    .map((player, seat) => ({ ...player, won: winners.includes(seat) }))
    .sort((a, b) => a.place - b.place)
    .map(({ name, total, won }) =>
      h(
        "span",
        { class: ["import-result", won && "won"] },
        won && [icon("crown"), h("span", { class: "visually-hidden" }, t("core.winner"), " ")],
        h("bdi", null, name),
        " ",
        h("b", { dir: "ltr" }, total),
        " ",
      ),
    );

/** @param {{round_count: number}} match */
const rounds = ({ round_count: count }) => count > 1 && t("import.round_count", { count });

/** @param {ReadMatch} match @param {NonNullable<ReadMatch["earlier"]>} earlier */
function besideStored(match, earlier) {
  const day = formatDate(earlier.played_at);
  const moved = match.dated && day !== formatDate(match.played_at) && day;
  /** @param {(string | false)[]} words */
  const caption = (...words) => h("small", { class: "muted" }, words.filter(Boolean).join(" · "));
  return h(
    "div",
    { class: "import-compared" },
    h("div", null, caption(t("import.as_stored"), moved, rounds(earlier)), results(earlier)),
    h("div", null, caption(t("import.in_the_sheet"), rounds(match)), results(match)),
  );
}

/** @param {ReadMatch} match @param {Options} [options] */
function matchRow(match, options) {
  const { played_at, dated, title, earlier, skipped } = match;
  const action = match.replaces ? "replace" : skipped ? "keep" : "add";
  const actions = ACTIONS.map((each) => [each, t(`import.changed.${each}`)]);
  /** @param {string} chosen */
  const onChange = (chosen) => options?.choose("changed", `${earlier?.id}:${chosen}`);
  return h(
    "li",
    { class: skipped && !earlier && "skipped" },
    h(
      "div",
      { class: "row wrap" },
      h("b", null, dated ? formatDate(played_at) : t("import.no_date")),
      title && h("bdi", null, title),
      !earlier && rounds(match) && h("small", { class: "muted" }, rounds(match)),
      match.limit === null && h("span", { class: "badge gold" }, t("core.no_limit")),
      skipped && !earlier && h("span", { class: "badge" }, t("import.already_here")),
    ),
    earlier ? besideStored(match, earlier) : h("div", { class: "row wrap" }, results(match)),
    earlier && options && menu(t("import.changed"), actions, action, onChange, earlier.id),
  );
}

/** @param {Reading} reading */
export function changedMatches({ matches }) {
  const rows = matches.filter(({ earlier }) => earlier).map((match) => matchRow(match));
  return shortList("import-matches", rows, FIRST_CHANGED);
}

/** @param {Reading} reading */
export function summary(reading) {
  const { imported, replaced, skipped, warnings } = reading;
  const notices = warnings.map(({ detail }) => h("li", { class: "notice" }, detail));
  return [
    h(
      "div",
      { class: "import-summary" },
      h("h2", { tabindex: -1 }, t("import.match_count", { count: imported + replaced + skipped })),
      h("p", { class: "muted" }, dateRange(reading)),
      skipped > 0 && h("p", null, t("import.skipped", { count: skipped })),
    ),
    notices.length > 0 && shortList("stack", notices, FIRST_WARNINGS),
  ];
}

/** @param {Reading} reading @param {Options} options @param {Person[]} people Of the group. */
export function understood(
  { imported, replaced, skipped, players, matches, layout },
  options,
  people,
) {
  const rank = (/** @type {ReadMatch} */ match) => (match.earlier ? 0 : match.skipped ? 2 : 1);
  const rows = [...matches].sort((a, b) => rank(a) - rank(b)).map((it) => matchRow(it, options));
  const isWhole = rows.length === imported + replaced + skipped;
  const canTie = layout && people.length > 0;
  const names = players.map((player, index) =>
    playerRow(player, index, canTie && personMenu(player, options, people)),
  );
  const newcomers = options.draft.chosen("group") ? "import.new_to_group" : "import.new_to_you";
  return [
    h(
      "h3",
      null,
      isWhole ? t("import.matches") : t("import.first_matches", { count: rows.length }),
    ),
    shortList("panel import-matches", rows, FIRST_MATCHES),
    h("h3", null, t("import.players")),
    h("ul", { class: "panel import-players" }, names),
    players.some((player) => player.new) && h("small", { class: "muted" }, t(newcomers)),
  ];
}
