// Entering, correcting, inserting, deleting and undoing rounds.

import { t } from "../core/i18n.js";
import { iconButton } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { reportFailure, toast } from "../ui/toast.js";
import { entryOf, moveTo, newEntry } from "./entry.js";
import { Keypad } from "./keypad.js";
import { bare, sameRound, withdraw } from "./queue.js";

/** @typedef {import("./ledger.js").Ledger} Ledger */

const DOUBLE_TAP_MS = 300;

/** The second tap of a double tap would land on whatever has just appeared under the finger. */
function ignoreDoubleTap() {
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

/** @param {Sheet} sheet */
const seatsIn = ({ players }) => players.filter(({ out }) => !out).map(({ seat }) => seat);

/** Open the keypad, on what was typed before if it was closed halfway. @param {Ledger} ledger @param {number | null} caller */
export function enterRound(ledger, caller) {
  const { sheet, kept } = ledger;
  const entry = newEntry("add", sheet.rounds.length + 1, seatsIn(sheet), caller);
  const earlier = kept.draft?.number === entry.number ? kept.draft.typed : {};
  for (const seat of entry.seats) entry.typed[seat] = earlier[seat] ?? "";
  openKeypad(ledger, entry);
}

/** After a reload, the keypad is back as it was. @param {Ledger} ledger */
export function resumeEntry(ledger) {
  const { entry, view } = ledger.kept;
  if (!entry) return;
  const seats = entry.seats.filter((seat) => seat < view.players.length);
  openKeypad(ledger, { ...entry, seats, at: seats.includes(entry.at) ? entry.at : seats[0] });
}

/** @param {Ledger} ledger @param {ScoredRound} round @param {number} [seat] The one to start on. */
export function correctRound(ledger, round, seat = -1) {
  const { view, queue } = ledger.kept;
  const item =
    round.provisional && queue.find((each) => each.number === round.number && !each.withdrawn);
  if (item) return fixQueued(ledger, item, seat);
  const entry = { ...entryOf("correct", round), found: bare(round), version: view.version };
  openKeypad(ledger, entry.seats.includes(seat) ? moveTo(entry, seat) : entry);
}

/** @param {Ledger} ledger @param {Queued} item @param {number} [seat] The one to start on. */
export function fixQueued(ledger, item, seat = -1) {
  const entry = entryOf("queued", item, item.refusal ? seatsIn(ledger.kept.view) : []);
  if (entry.seats.includes(seat)) moveTo(entry, seat);
  openKeypad(ledger, { ...entry, key: item.key, found: bare(item) });
}

/** @param {Ledger} ledger @param {number} number */
function insertRound(ledger, number) {
  const { players, rounds, version } = ledger.kept.view;
  const present = players.filter(({ seat, joined_after_round, left_after_round, out_reason }) => {
    const gone =
      out_reason === "left"
        ? (left_after_round ?? 0) < number - 1
        : rounds[number - 2]?.results[seat].out;
    return joined_after_round < number && !gone;
  });
  const seats = present.map(({ seat }) => seat);
  openKeypad(ledger, {
    ...newEntry("insert", number, seats, null),
    found: bare(rounds[number - 1]),
    version,
  });
}

/** A change elsewhere in the match is no reason to refuse; a change to this round is. @param {Ledger} ledger @param {Entry} entry */
function versionFor({ kept: { view } }, { number, found, version }) {
  return sameRound(view.rounds[number - 1], found) ? view.version : version;
}

/** @param {Ledger} ledger @param {Entry} entry @param {Round} round */
async function save(ledger, entry, round) {
  const { mode, number, key } = entry;
  const waiting = ledger.kept.queue.some((each) => each.key === key);
  if (mode === "add") {
    ledger.add(round, number);
    scrollTo(0, 0);
  } else if (key && waiting) {
    ledger.change((kept) => withdraw(kept, key, round));
    ledger.send();
  } else {
    await rewrite(ledger, entry, round);
    // Once the keypad has closed, or the toast would go with it.
    if (mode !== "insert") setTimeout(() => offerUncorrect(ledger, entry, round));
  }
  ignoreDoubleTap();
}

/** @param {Ledger} ledger @param {Entry} entry @param {Round} round What it was corrected to. */
function offerUncorrect(ledger, entry, round) {
  const { number, found } = entry;
  if (!found || sameRound(found, round)) return;
  toast(t("score.corrected", { number }), {
    action: t("core.undo"),
    onAction: () => rewrite(ledger, { ...entry, found: round }, found).catch(reportFailure),
  });
}

/** @param {Ledger} ledger @param {Entry} entry @param {Round} round */
async function rewrite(ledger, entry, round) {
  await ledger.requireSent();
  const { number } = entry;
  const body = { ...round, version: versionFor(ledger, entry) ?? 0 };
  try {
    if (entry.mode === "insert")
      await ledger.write("post", "/rounds", { ...body, number, insert: true });
    else await ledger.write("put", `/rounds/${number}`, body);
  } finally {
    // The refusal has told the user, so saving again is their decision.
    entry.version = ledger.kept.view.version;
  }
}

/** @param {Ledger} ledger @param {Entry} entry */
async function deleteRound(ledger, entry) {
  const { number, key } = entry;
  const question = {
    title: t("score.delete_round", { number }),
    text: t("score.delete_round_text"),
    action: t("score.delete"),
  };
  if (!(await confirmed(question))) return false;
  if (key && ledger.kept.queue.some((each) => each.key === key))
    ledger.change((kept) => withdraw(kept, key));
  else await ledger.write("delete", `/rounds/${number}?version=${versionFor(ledger, entry) ?? 0}`);
  ledger.send();
  return true;
}

/** @param {Ledger} ledger @param {Entry} entry */
function openKeypad(ledger, entry) {
  const { mode, number } = entry;
  const remove = async () => {
    if (await deleteRound(ledger, entry)) keypad.close();
  };
  const insert = () => {
    keypad.close();
    insertRound(ledger, number);
  };
  const titles = {
    add: t("core.round", { number }),
    queued: t("score.correct_round", { number }),
    correct: t("score.correct_round", { number }),
    insert: t("score.insert_round", { number }),
  };
  const keypad = new Keypad(ledger, entry, {
    title: titles[mode],
    tools: [
      mode === "correct" && iconButton("plus", t("score.insert_round", { number }), insert),
      mode !== "insert" &&
        mode !== "add" &&
        iconButton("trash", t("score.delete_round", { number }), remove),
    ],
    save: (round) => save(ledger, entry, round),
  });
  if (mode === "insert") keypad.say(t("score.mark_caller"));
}

/** Take back the last round, and offer to put it back. @param {Ledger} ledger @param {ScoredRound} round */
export async function undoRound(ledger, round) {
  const { number } = round;
  const { queue, view } = ledger.kept;
  const item = queue.findLast((each) => each.number === number && !each.withdrawn);
  if (item && round.provisional) ledger.change((kept) => withdraw(kept, item.key));
  else await ledger.write("delete", `/rounds/${number}?version=${view.version}`);
  ledger.send();
  ignoreDoubleTap();
  toast(t("score.undone", { number }), {
    action: t("score.redo"),
    onAction: () => ledger.add(round, number),
  });
}
