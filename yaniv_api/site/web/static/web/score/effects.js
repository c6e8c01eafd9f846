// What a change would do, said before it is made.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { plan } from "../model/queue.js";
import { faultOf, find } from "../model/record.js";
import { confirmed } from "../widgets/dialog.js";
import { playerTag } from "../widgets/seats.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

/** @param {Obstacle} obstacle */
export const inWords = ({ code, detail, name = "", number = 0, hand = 0, most = 0 }) =>
  detail ?? t(`score.fault.${code}`, { name, number, hand, most });

/** How one player's standing moves, if it does. @param {CardPlayer} before @param {CardPlayer} [after] */
export function movement(before, after = before) {
  const fate = after.out_reason === "left" ? t("core.left") : t("core.out");
  const parts = [
    after.total !== before.total && h("span", { dir: "ltr" }, `${before.total} → ${after.total}`),
    after.out !== before.out &&
      h(
        "span",
        { class: ["badge", after.out ? "bad" : "good"] },
        after.out ? fate : t("score.back_in"),
      ),
  ];
  return parts.some(Boolean) && h("span", { class: "movement" }, parts);
}

/** Every total that moves, who goes out or comes back, and whether the game ends. @param {Card} before @param {Card} after */
export function effects(before, after) {
  const rows = before.players.flatMap((player) => {
    const moves = movement(player, find(after.players, player.id));
    return moves ? h("li", null, h("span", { class: "grow" }, playerTag(player)), moves) : [];
  });
  const ending = after.status === "finished" ? t("score.will_end") : t("score.will_go_on");
  const parts = [
    rows.length > 0 && h("ul", { class: "list effects" }, rows),
    after.status !== before.status && h("p", { class: "notice" }, ending),
  ];
  return parts.some(Boolean) && parts;
}

/** Throws why the server would refuse a change, so that its form stays open. @param {Ledger} ledger @param {Intent} intent */
export function check(ledger, intent) {
  const fault = faultOf(plan(ledger.kept).record, { ...intent, key: "" });
  if (fault) throw inWords(fault);
}

/**
 * Make a change, asking first if it moves anything.
 * @param {Ledger} ledger @param {Intent} intent
 * @param {{title: string, text?: string, action: string}} [question] To ask in any case.
 * @returns {Promise<boolean>} false if the user thought better of it.
 */
export async function propose(ledger, intent, question) {
  check(ledger, intent);
  const details = effects(ledger.sheet, ledger.preview(intent));
  const usual = { title: t("score.effects_title"), action: t("score.change_it"), calm: true };
  if ((question || details) && !(await confirmed({ ...(question ?? usual), details })))
    return false;
  ledger.submit(intent);
  return true;
}
