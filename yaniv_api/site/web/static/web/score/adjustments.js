// Penalties and bonuses: on a line of their own, or beside a round's hands.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { plain, randomId, wholeNumber } from "../lib/text.js";
import { MOST_POINTS } from "../model/record.js";
import { button, field, segmented } from "../widgets/controls.js";
import { openForm } from "../widgets/dialog.js";
import { playerTag } from "../widgets/seats.js";
import { check, effects } from "./effects.js";
import { playersAt } from "./entry.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

const LONGEST_NOTE = 100;

/** A phone's number pad has no minus, so the sign is a choice. @param {CardPlayer} player @param {number | undefined} points */
function pointsRow(player, points) {
  const { id, name } = player;
  let sign = (points ?? 0) < 0 ? -1 : 1;
  const input = h("input", {
    class: "number",
    inputmode: "numeric",
    dir: "ltr",
    "aria-label": t("score.points_for", { name }),
    value: points === undefined ? "" : Math.abs(points),
  });
  /** @type {[number, string][]} */
  const signs = [
    [1, t("score.penalty")],
    [-1, t("score.bonus")],
  ];
  return {
    element: h(
      "li",
      null,
      h("span", { class: "grow" }, playerTag(player)),
      segmented(name, signs, sign, (chosen) => (sign = chosen)),
      input,
    ),
    /** @returns {[string, number][]} */
    read() {
      if (!plain(input.value)) return [];
      const typed = wholeNumber(input.value);
      if (typed === null || Math.abs(typed) > MOST_POINTS)
        throw t("score.points_invalid", { name, most: MOST_POINTS });
      return [[id, typed < 0 ? typed : sign * typed]];
    },
  };
}

/**
 * @param {Ledger} ledger @param {string[]} ids The players to offer. @param {Played} played
 * @param {(round: Played) => Intent} intentFor @param {Child} [more]
 */
function openAdjustments(ledger, ids, played, intentFor, more) {
  const { players, rounds } = ledger.sheet;
  const offered = new Set([...ids, ...Object.keys(played.adjustments)]);
  const rows = [...offered]
    .flatMap((id) => players.filter((player) => player.id === id))
    .map((player) => pointsRow(player, played.adjustments[player.id]));
  const moves = h("div", { class: "stack", role: "status" });
  const typed = (note = "") => ({
    ...played,
    adjustments: Object.fromEntries(rows.flatMap((row) => row.read())),
    note: note.trim(),
  });
  const isEmpty = (/** @type {Played} */ { hands, adjustments }) =>
    !Object.keys({ ...hands, ...adjustments }).length;
  function showMoves() {
    try {
      redraw(moves, !isEmpty(typed()) && effects(ledger.sheet, ledger.preview(intentFor(typed()))));
    } catch {
      redraw(moves); // Saving says what is wrong with it.
    }
  }

  const fields = [
    h(
      "ul",
      { class: "list adjustments", oninput: showMoves, onchange: showMoves },
      rows.map(({ element }) => element),
    ),
    field(t("score.note"), { name: "note", value: played.note, maxlength: LONGEST_NOTE }),
    moves,
    more,
  ];
  return openForm(t("score.adjust"), fields, t("core.save"), ({ note }) => {
    if (isEmpty(typed())) throw t("score.no_points");
    const intent = intentFor(typed(note));
    if (intent.type === "add") check(ledger, intent);
    ledger.submit(
      intent,
      rounds.map(({ id }) => id),
    );
  });
}

/** @param {Ledger} ledger */
export function addLine(ledger) {
  const { sheet } = ledger;
  const [id, gap] = [randomId(), sheet.rounds.length];
  const blank = { caller: null, hands: {}, sat_out: [], adjustments: {}, note: "" };
  openAdjustments(ledger, playersAt(sheet, gap), blank, (round) => ({
    type: "add",
    id,
    number: gap + 1,
    round,
    rivals: [],
  }));
}

/** @param {Ledger} ledger @param {{id: string, number: number, was: Played}} subject @param {() => Promise<boolean>} [remove] */
export function correctAdjustments(ledger, subject, remove) {
  const { number, was } = subject;
  const { sheet } = ledger;
  const deleteButton =
    remove &&
    button(t("score.delete_line"), async () => (await remove()) && dialog.close(), {
      class: "quiet danger",
    });
  const ids = playersAt(sheet, Math.min(number - 1, sheet.rounds.length));
  const dialog = openAdjustments(
    ledger,
    ids,
    was,
    (round) => ({ type: "correct", ...subject, round }),
    deleteButton,
  );
}
