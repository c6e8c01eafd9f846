// What the server made of a sheet: its players, its matches, and anything doubtful.

import { h, redraw } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { playerTag } from "../widgets/seats.js";

/** @typedef {import("./draft.js").Reading} Reading */

const FIRST_MATCHES = 5;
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

/** @param {Reading["players"][number]} player @param {number} index */
const playerRow = ({ name, matches, wins, new: isNew }, index) =>
  h(
    "li",
    null,
    playerTag({ seat: index % SEAT_COLOURS, name }),
    " ",
    isNew && h("span", { class: "badge good" }, t("import.new")),
    " ",
    h("small", { class: "muted" }, t("import.record", { wins, matches })),
  );

/** @param {Reading["matches"][number]} match @param {Reading} reading */
function matchRow({ played_at, dated, title, players, winners, ...match }, { layout }) {
  const results = players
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
  return h(
    "li",
    { class: match.skipped && "skipped" },
    h(
      "div",
      { class: "row wrap" },
      h("b", null, dated ? formatDate(played_at) : t("import.no_date")),
      title && h("bdi", null, title),
      layout !== "results" &&
        h("small", { class: "muted" }, t("import.round_count", { count: match.round_count })),
      match.limit === null && h("span", { class: "badge gold" }, t("core.no_limit")),
      match.skipped && h("span", { class: "badge" }, t("import.already_here")),
    ),
    h("div", { class: "row wrap" }, results),
  );
}

/** @param {Reading} reading @param {import("./draft.js").Draft} draft */
export function understood(reading, { options, isTextFile }) {
  const { imported, skipped, warnings, players, matches } = reading;
  const count = imported + skipped;
  const notices = warnings.map(({ detail }) => h("li", { class: "notice" }, detail));
  const rows = matches.map((match) => matchRow(match, reading));
  return [
    h(
      "div",
      { class: "import-summary" },
      h("h2", null, t("import.match_count", { count })),
      h("p", { class: "muted" }, dateRange(reading)),
      skipped > 0 && h("p", null, t("import.skipped", { count: skipped })),
    ),
    notices.length > 0 && shortList("stack", notices, FIRST_WARNINGS),
    h("h3", null, t("import.players")),
    h("ul", { class: "panel import-players" }, players.map(playerRow)),
    // A few letters are little to guess an encoding from.
    isTextFile &&
      players.some(({ name, new: isNew }) => isNew && /[^ -~]/.test(name)) &&
      h("small", { class: "muted" }, t("import.garbled")),
    players.some((player) => player.new) &&
      h(
        "small",
        { class: "muted" },
        t(options.group ? "import.new_to_group" : "import.new_to_you"),
      ),
    h(
      "h3",
      null,
      count > rows.length ? t("import.first_matches", { count: rows.length }) : t("import.matches"),
    ),
    shortList("panel import-matches", rows, FIRST_MATCHES),
  ];
}
