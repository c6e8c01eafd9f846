// The round-by-round sheet and the final places.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dealtIn, isDealt } from "../model/provisional.js";
import { icon } from "./icons.js";
import { atTable, playerTag } from "./seats.js";
import { hasFigure, signed, wasOut } from "./verdict.js";

/** @param {ScoredRound} round @param {Result} result */
function cell(round, result) {
  const { seat, points, reduction, bonus, adjustment, total, out } = result;
  const [hand, props] = [round.hand_totals[seat] ?? null, { class: "muted", "data-column": seat }];
  if (!hasFigure(round, seat))
    return h("td", props, round.sat_out.includes(seat) && h("small", null, t("core.sat_out")));
  if (wasOut(round, result)) {
    const figure = h("s", { dir: "ltr" }, hand ?? signed(round.adjustments?.[seat] ?? 0));
    return h("td", props, figure, h("small", null, t("core.not_counted")));
  }
  const call = seat === round.caller && (round.assaf ? "assaf" : "yaniv");
  const moves = [
    call !== "yaniv" && hand !== null && signed(points),
    bonus && signed(-bonus),
    adjustment && signed(adjustment),
  ];
  return h(
    "td",
    { ...props, class: [call, reduction && "reduced", out && "out"] },
    h("b", { dir: "ltr" }, reduction && [h("s", null, reduction.at), " "], total),
    h(
      "small",
      null,
      call && [t(`core.${call}`), " "],
      h("span", { dir: "ltr" }, moves.filter(Boolean).join(" ")),
      out && [" ", t("core.out")],
    ),
  );
}

/** @param {Event} event */
function seatUnder({ target }) {
  const column = target instanceof Element ? target.closest("td")?.dataset.column : undefined;
  return column ? Number(column) : undefined;
}

/** The totals that players brought to the table after so many rounds. @param {SheetPlayer[]} players @param {number} gap */
function startRow(players, gap) {
  const joins = (/** @type {SheetPlayer} */ player) => player.joined_after_round === gap;
  if (!players.some((player) => joins(player) && player.starting_total)) return [];
  const totals = players.map((player) =>
    h("td", { class: "muted" }, joins(player) && h("span", { dir: "ltr" }, player.starting_total)),
  );
  return h("tr", null, h("th", { scope: "row" }, h("small", null, t("core.start"))), totals);
}

/** @param {DrawnSheet} sheet @param {Warning} warning */
function warningInWords({ players, rounds }, { code, round, seat }) {
  const kind = round && !isDealt(rounds[round - 1]) ? "line_warning" : "warning";
  const number = dealtIn(rounds, round ?? 0);
  return t(`core.${kind}.${code}`, { name: players[seat ?? 0].name, number });
}

/** A penalty takes a place on the sheet, but no round's number. @param {{rounds: ScoredRound[]}} sheet @param {ScoredRound} round */
export const roundName = ({ rounds }, round) =>
  t(isDealt(round) ? "core.round" : "core.line_after", { number: dealtIn(rounds, round.number) });

const correctedMark = () =>
  h("span", { class: "corrected", role: "img", "aria-label": t("core.corrected") }, icon("edit"));

/** @param {string} changes The address of its list of changes. */
export const editedLink = (changes) =>
  h(
    "a",
    { class: "button quiet edited", href: changes, "data-key": "edited" },
    icon("edit"),
    t("core.edited_after"),
  );

/**
 * Running totals, a row a round, with whatever no longer fits.
 * @param {DrawnSheet} sheet
 * @param {{onRound?: (round: ScoredRound, seat?: number) => void, newestFirst?: boolean, changes?: string}} [options]
 *   `changes` is the address of its list of changes.
 */
export function roundSheet(sheet, { onRound, newestFirst, changes } = {}) {
  const [players, { rounds, warnings }] = [atTable(sheet), sheet];
  const isCorrected = (/** @type {ScoredRound} */ { id = "" }) =>
    Boolean(changes && sheet.corrected_rounds?.includes(id));
  const played = rounds.flatMap((/** @type {ScoredRound} */ round) => {
    const { number, provisional, note } = round;
    const name = roundName(sheet, round);
    const label = provisional ? t("core.round_provisional", { round: name }) : name;
    const mark = isDealt(round) ? dealtIn(rounds, number) : "±";
    const opener =
      onRound && h("button", { "aria-label": label, "data-key": `round-${number}` }, mark);
    const props = {
      class: [onRound && "tappable", provisional && "provisional"],
      onclick: onRound && ((/** @type {Event} */ event) => onRound(round, seatUnder(event))),
    };
    const cells = players.map(({ seat }) => cell(round, round.results[seat]));
    const noted = h("td", { colspan: players.length, dir: "auto" }, note);
    const rows = [
      h(
        "tr",
        props,
        h("th", { scope: "row" }, opener ?? mark, isCorrected(round) && correctedMark()),
        cells,
      ),
      note && h("tr", { ...props, class: "noted" }, h("td"), noted),
    ];
    return [rows, startRow(players, number)];
  });
  const rows = [startRow(players, 0), ...played];
  const corner = h(
    "th",
    { scope: "col" },
    h("span", { class: "visually-hidden" }, t("core.rounds")),
  );
  const table = h(
    "table",
    { style: { "--seats": players.length } },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        corner,
        players.map((each) => h("th", { scope: "col" }, playerTag(each))),
      ),
    ),
    h("tbody", null, newestFirst ? rows.reverse() : rows),
  );
  return h(
    "div",
    { class: "stack" },
    warnings.length > 0 &&
      h(
        "ul",
        { class: "notice" },
        warnings.map((warning) => h("li", null, warningInWords(sheet, warning))),
      ),
    h(
      "div",
      {
        class: "sheet",
        tabindex: 0,
        role: "group",
        "aria-label": t("core.rounds"),
        "data-key": "sheet",
      },
      table,
    ),
    rounds.some(isCorrected) &&
      h(
        "a",
        { class: "button quiet sheet-key", href: changes, "data-key": "corrected" },
        icon("edit"),
        t("core.corrected_key"),
      ),
  );
}

/** @param {{players: (Seated & Pick<SheetPlayer, "place" | "total" | "out_reason">)[], winners: number[]}} sheet */
export function places({ players, winners }) {
  const rows = atTable({ players })
    .sort((a, b) => a.place - b.place)
    .map((player) => {
      const won = winners.includes(player.seat);
      return h(
        "li",
        { class: won && "won" },
        h("span", { class: "place" }, player.place),
        playerTag(player),
        won &&
          h(
            "span",
            { class: "badge gold" },
            icon("crown"),
            h("span", { class: "visually-hidden" }, t("core.winner")),
          ),
        !won &&
          player.out_reason &&
          h("span", { class: "badge" }, t(player.out_reason === "left" ? "core.left" : "core.out")),
        h("b", null, h("span", { dir: "ltr" }, player.total)),
      );
    });
  return h("ol", { class: "places", "aria-label": t("core.places") }, rows);
}
