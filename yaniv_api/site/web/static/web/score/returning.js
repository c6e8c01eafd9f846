// Someone who left, and sits down again.

import { t } from "../lib/i18n.js";
import { randomId } from "../lib/text.js";
import { hasPlayed, isDealt } from "../model/provisional.js";
import { playedOf } from "../model/record.js";
import { toast } from "../widgets/toast.js";
import { check } from "./effects.js";

/**
 * They sat out the rounds that they missed.
 * @param {import("../model/ledger.js").Ledger} ledger @param {CardPlayer} player
 * @param {number | undefined} total To go on from, if not the one that they left on.
 */
export function bringBack(ledger, player, total) {
  const [{ id, name }, { rounds, players }] = [player, ledger.sheet];
  const fields = hasPlayed(player) ? {} : { starting_total: total };
  /** @type {Intent} */
  const back = { type: "player", id, fields: { ...fields, left: false } };
  check(ledger, back);
  for (const missed of rounds.slice(player.left_after_round ?? 0).filter(isDealt)) {
    const was = playedOf(missed, players);
    const round = { ...was, sat_out: [...was.sat_out, id] };
    if (!(id in was.hands) && !was.sat_out.includes(id))
      ledger.submit({ type: "correct", id: missed.id, number: missed.number, was, round });
  }
  ledger.submit(back);
  const now = ledger.sheet.players[player.seat].total;
  if (total !== undefined && total !== now) {
    const adjustments = { [id]: total - now };
    const round = { caller: null, hands: {}, sat_out: [], adjustments, note: "" };
    ledger.submit({ type: "add", id: randomId(), number: rounds.length + 1, round, rivals: [] });
  }
  // Once the form has closed, or the toast would go with it.
  setTimeout(() => toast(t("score.is_back", { name, total: total ?? now })));
}
