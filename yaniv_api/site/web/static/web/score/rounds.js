// Entering, correcting, inserting, deleting and undoing rounds.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isLine } from "../model/provisional.js";
import { find, playedOf, recordOf, sameScores } from "../model/record.js";
import { button, iconButton } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { playerTag } from "../widgets/seats.js";
import { toast } from "../widgets/toast.js";
import { correctAdjustments } from "./adjustments.js";
import { propose } from "./effects.js";
import { correction, intentOf, moveTo, newEntry, playersAt } from "./entry.js";
import { Keypad } from "./keypad.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

const DOUBLE_TAP_MS = 300;

/** The second tap of a double tap would land on whatever has just appeared under the finger. */
export function ignoreDoubleTap() {
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

/** Open the keypad, on what was typed before unless that round has been entered since. @param {Ledger} ledger @param {string | null} caller */
export function enterRound(ledger, caller) {
  const { sheet, kept } = ledger;
  const entry = newEntry(sheet, sheet.rounds.length, caller);
  const last = recordOf(sheet).rounds.findLast((round) => !isLine(round));
  if (kept.draft && (!last || kept.draft.known.includes(last.id))) entry.typed = kept.draft.typed;
  openKeypad(ledger, entry);
}

/** After a reload, the keypad is back as it was. @param {Ledger} ledger */
export function resumeEntry(ledger) {
  const { entry } = ledger.kept;
  if (entry) openKeypad(ledger, entry);
}

/** @param {Ledger} ledger @param {string} id @param {number} [seat] The one to start on. */
export function correctRound(ledger, id, seat = -1) {
  const { sheet } = ledger;
  const round = find(sheet.rounds, id);
  if (!round) return;
  const subject = { id, number: round.number, was: playedOf(round, sheet.players) };
  if (isLine(subject.was))
    return correctAdjustments(ledger, subject, () => deleteRound(ledger, subject));
  const entry = correction(sheet, id, round.number, subject.was, []);
  const tapped = sheet.players[seat]?.id;
  openKeypad(ledger, entry.players.includes(tapped) ? moveTo(entry, tapped) : entry);
}

/** A round that could not be sent as it was. @param {Ledger} ledger @param {{id: string, number: number, round: Played, before?: string}} change */
export function fixHeld(ledger, { id, number, round, before }) {
  const { sheet } = ledger;
  if (isLine(round)) return correctAdjustments(ledger, { id, number, was: round });
  const gap =
    ((find(sheet.rounds, id) ?? find(sheet.rounds, before))?.number ?? sheet.rounds.length + 1) - 1;
  const present = playersAt(sheet, gap);
  const entry = correction(sheet, id, gap + 1, round, present);
  const hadJoined = (/** @type {string} */ player) =>
    (find(sheet.players, player)?.joined_after_round ?? 0) <= gap;
  openKeypad(ledger, { ...entry, players: entry.players.filter(hadJoined) });
}

/** As on the scoreboard, the caller is asked for first. @param {Ledger} ledger @param {string} before */
function insertRound(ledger, before) {
  const { sheet } = ledger;
  const number = find(sheet.rounds, before)?.number ?? sheet.rounds.length + 1;
  /** @param {string | null} caller @param {Child} label */
  const choice = (caller, label) =>
    button(
      label,
      () => {
        dialog.close();
        openKeypad(ledger, newEntry(sheet, number - 1, caller));
      },
      { class: "quiet" },
    );
  const callers = playersAt(sheet, number - 1).flatMap((id) => find(sheet.players, id) ?? []);
  const dialog = openDialog(
    t("score.insert_round", { number }),
    h("p", null, t("score.who_called")),
    h(
      "div",
      { class: "list" },
      callers.map((player) => choice(player.id, playerTag(player))),
      choice(null, t("score.nobody_called")),
    ),
  );
  ignoreDoubleTap();
}

/** @param {Ledger} ledger @param {Entry} entry */
function save(ledger, entry) {
  const intent = intentOf(entry);
  ledger.submit(intent, entry.known);
  if (entry.mode === "add") scrollTo(0, 0);
  ignoreDoubleTap();
  if (intent.type !== "correct" || sameScores(intent.was, intent.round)) return;
  const onAction = () => ledger.submit({ ...intent, round: intent.was, was: intent.round });
  // Once the keypad has closed, or the toast would go with it.
  setTimeout(() =>
    toast(t("score.corrected", { number: entry.number }), { action: t("core.undo"), onAction }),
  );
}

/** @param {Ledger} ledger @param {{id: string, number: number, was: Played}} subject */
function deleteRound(ledger, subject) {
  const question = {
    title: t("score.delete_round", { number: subject.number }),
    text: t("score.delete_round_text"),
    action: t("score.delete"),
  };
  return propose(ledger, { type: "delete", ...subject }, question);
}

/** @param {Ledger} ledger @param {Entry} opened */
function openKeypad(ledger, opened) {
  /** @param {Entry} entry */
  function tools({ id, number, was }) {
    if (!was) return null;
    const instead = (/** @type {() => void} */ open) => () => {
      keypad.close();
      open();
    };
    const remove = async () => (await deleteRound(ledger, { id, number, was })) && keypad.close();
    const adjust = () => correctAdjustments(ledger, { id, number, was });
    return [
      iconButton("adjust", t("score.adjust"), instead(adjust)),
      iconButton(
        "plus",
        t("score.insert_round", { number }),
        instead(() => insertRound(ledger, id)),
      ),
      iconButton("trash", t("score.delete_round", { number }), remove),
    ];
  }
  const keypad = new Keypad(ledger, opened, { tools, save: (entry) => save(ledger, entry) });
  ignoreDoubleTap();
}

/** Take back the last round, and offer to put it back. @param {Ledger} ledger @param {Card} sheet As it was drawn. */
export function undoRound(ledger, sheet) {
  const { rounds, players } = recordOf(sheet);
  const [{ id, ...was }, number] = [rounds[rounds.length - 1], rounds.length];
  ledger.submit({ type: "delete", id, number, was });
  // A hand that did not count would, entered anew, say that its holder was still there.
  const gone = players.filter(({ left_after_round }) => (left_after_round ?? number) < number);
  const hands = Object.entries(was.hands).filter(([player]) => !find(gone, player));
  const round = { ...was, hands: Object.fromEntries(hands) };
  ignoreDoubleTap();
  const putBack = () => {
    const before = ledger.sheet.rounds[number - 1]?.id;
    ledger.submit(
      { type: "add", id, number, round, before, rivals: [] },
      rounds.map((each) => each.id),
    );
  };
  toast(t("score.undone", { number }), { action: t("score.redo"), onAction: putBack });
}
