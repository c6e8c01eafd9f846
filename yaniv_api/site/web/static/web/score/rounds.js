// Entering, correcting, inserting, deleting and undoing rounds.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dealAt, isDealt, isLine } from "../model/provisional.js";
import { plan } from "../model/queue.js";
import { find, playedOf, recordOf, sameScores } from "../model/record.js";
import { recalled } from "../model/undone.js";
import { button, iconButton } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { playerTag } from "../widgets/seats.js";
import { toast } from "../widgets/toast.js";
import { correctAdjustments } from "./adjustments.js";
import { propose } from "./effects.js";
import { correction, intentOf, moveTo, newEntry, playersAt, withDraft } from "./entry.js";
import { Keypad } from "./keypad.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

const DOUBLE_TAP_MS = 300;

/** The second tap of a double tap would land on whatever has just appeared under the finger. */
export function ignoreDoubleTap() {
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

/** Whether a round has been neither entered nor undone since it was typed. @param {Kept} kept @param {Card} sheet */
function isDraftCurrent({ draft, undone = [] }, { rounds }) {
  const last = rounds.findLast(isDealt);
  const isBehind = undone.some(({ id, round }) => isDealt(round) && draft?.known.includes(id));
  return !isBehind && (!last || draft?.known.includes(last.id));
}

/** @param {Ledger} ledger @param {string | null} caller */
export function enterRound(ledger, caller) {
  const { sheet, kept } = ledger;
  const entry = newEntry(sheet, sheet.rounds.length, caller, recalled(kept, sheet));
  openKeypad(
    ledger,
    kept.draft && isDraftCurrent(kept, sheet) ? withDraft(entry, kept.draft) : entry,
  );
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
    t("score.insert_round", { number: dealAt(sheet, number) }),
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

/** A toast that goes as soon as it is no longer true. @param {Ledger} ledger @param {() => boolean} isTrue @param {Parameters<typeof toast>} words */
function toastWhile(ledger, isTrue, ...words) {
  if (!isTrue()) return;
  const element = toast(...words);
  function check() {
    if (element.isConnected && ledger.kept && isTrue()) return;
    element.remove();
    ledger.removeEventListener("change", check);
  }
  ledger.addEventListener("change", check);
}

/** @param {Ledger} ledger @param {Entry} entry */
function save(ledger, entry) {
  const intent = intentOf(entry);
  ledger.submit(intent, entry.known);
  if (entry.mode === "add") scrollTo(0, 0);
  ignoreDoubleTap();
  if (intent.type !== "correct" || sameScores(intent.was, intent.round)) return;
  const onAction = () => ledger.submit({ ...intent, round: intent.was, was: intent.round });
  const stands = () => !plan(ledger.kept).held.some(({ change }) => change.id === intent.id);
  const text = t("score.corrected", { number: dealAt(ledger.sheet, entry.number) });
  // Once the keypad has closed, or the toast would go with it.
  setTimeout(() => toastWhile(ledger, stands, text, { action: t("core.undo"), onAction }));
}

/** @param {Ledger} ledger @param {{id: string, number: number, was: Played}} subject */
function deleteRound(ledger, subject) {
  const number = dealAt(ledger.sheet, subject.number);
  const [title, text] = isLine(subject.was)
    ? [t("score.delete_line"), t("score.delete_line_text")]
    : [t("score.delete_round", { number }), t("score.delete_round_text")];
  return propose(
    ledger,
    { type: "delete", ...subject },
    { title, text, action: t("score.delete") },
  );
}

/** @param {Ledger} ledger @param {Entry} opened */
function openKeypad(ledger, opened) {
  /** What was typed is saved on the way. @param {(was: Played) => void} open */
  const goOnTo = (open) => () => {
    const [{ was }, { round }] = [keypad.entry, intentOf(keypad.entry)];
    if (was && sameScores(was, round)) keypad.close();
    else if (!keypad.save()) return;
    open(round);
  };
  /** @param {Entry} entry */
  function tools({ id, number, was }) {
    if (!was) return null;
    const named = { number: dealAt(ledger.sheet, number) };
    const remove = async () => (await deleteRound(ledger, { id, number, was })) && keypad.close();
    const adjust = goOnTo((now) => correctAdjustments(ledger, { id, number, was: now }));
    const insert = goOnTo(() => insertRound(ledger, id));
    return [
      button(t("score.insert"), insert, {
        class: "quiet keypad-insert",
        "aria-label": t("score.insert_round", named),
      }),
      iconButton("adjust", t("score.adjust"), adjust),
      iconButton("trash", t("score.delete_round", named), remove),
    ];
  }
  const keypad = new Keypad(ledger, opened, { tools, save: (entry) => save(ledger, entry) });
  ignoreDoubleTap();
}

/** Take back the last round, and offer to put it back. @param {Ledger} ledger @param {Card} sheet As it was drawn. */
export function undoRound(ledger, sheet) {
  const { rounds } = recordOf(sheet);
  const { id, ...was } = rounds[rounds.length - 1];
  ledger.submit({ type: "delete", id, number: rounds.length, was });
  ignoreDoubleTap();
  offerToPutBack(ledger, id);
}

/** Until it has been entered again. Then comes the one that was undone before it. @param {Ledger} ledger @param {string | undefined} id */
function offerToPutBack(ledger, id) {
  const undone = find(ledger.kept.undone ?? [], id);
  if (!undone) return;
  const { number, round } = undone;
  const onAction = () => {
    const known = [...ledger.sheet.rounds.map((each) => each.id), undone.id];
    const before = ledger.sheet.rounds[number - 1]?.id;
    ledger.submit({ type: "add", ...undone, before, rivals: [] }, known);
    const next = ledger.kept.undone?.at(-1)?.id;
    if (next !== id) offerToPutBack(ledger, next);
  };
  const text = isLine(round)
    ? t("score.line_undone")
    : t("score.undone", { number: dealAt(ledger.sheet, number) });
  const isUndone = () => Boolean(find(ledger.kept.undone ?? [], id));
  toastWhile(ledger, isUndone, text, { action: t("score.redo"), onAction });
}
