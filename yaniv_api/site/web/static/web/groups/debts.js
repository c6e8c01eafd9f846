// The few payments that would make a group level.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { mayEdit, written } from "../model/groups.js";
import { button } from "../widgets/controls.js";
import { nameOf } from "../widgets/seats.js";
import { paymentInWords } from "../widgets/stakes.js";
import { reportFailure, toast } from "../widgets/toast.js";
import { rowList } from "./frame.js";

/** @param {string} key @param {string} name */
export const called = (key, name) => nameOf({ name, bot: key.match(/^bot:(.*)/)?.[1] });

/** @param {Group} group @param {string} id */
export const undoPayment = (group, id) =>
  written(group, api.delete(`/groups/${group.id}/payments/${id}`));

/** With the version, so that it fails if another phone has just marked it. @param {Group} group @param {Schemas["DuePayment"]} due */
async function markAsPaid(group, due) {
  const body = { ...due, version: group.version };
  const { id } = await written(group, api.post(`/groups/${group.id}/payments`, body));
  const onAction = () => undoPayment(group, id).catch(reportFailure);
  toast(t("groups.marked_paid"), { action: t("core.undo"), onAction });
}

/** @param {Group} group @param {Schemas["Settlement"]} settlement @param {Child} [last] A last row. */
export function debts(group, { balances, payments }, last) {
  const names = new Map(
    balances.map(({ player_key, name }) => [player_key, called(player_key, name)]),
  );
  const rows = payments.map((due) => {
    const words = paymentInWords(names.get(due.from) ?? "", names.get(due.to) ?? "", due);
    const key = [due.from, due.to, due.currency, due.amount].join();
    return h(
      "div",
      { class: "group-debt" },
      h("span", { class: "grow" }, words),
      mayEdit(group) &&
        button(t("groups.mark_paid"), () => markAsPaid(group, due), { "data-key": key }),
    );
  });
  return rowList(rows.length ? rows : h("div", { class: "muted" }, t("groups.all_level")), last);
}
