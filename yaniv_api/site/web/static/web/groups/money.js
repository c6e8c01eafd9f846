// A group's stake, its balances, and what has been paid.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { mayEdit, written } from "../model/groups.js";
import { editStake } from "../stakes/form.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { personTag } from "../widgets/people.js";
import { formatMoney, stakeInWords } from "../widgets/stakes.js";
import { called, debts, undoPayment } from "./debts.js";
import { hint, rowList, section, subpage } from "./frame.js";

/** @param {Group} group */
function stakeRow(group) {
  const words = h(
    "span",
    { class: "grow" },
    t("core.stake"),
    " ",
    h("small", { class: "muted" }, stakeInWords(group.stake) || t("groups.no_stake")),
  );
  if (group.role !== "owner") return h("div", null, words);
  const save = (/** @type {Stake | null} */ stake) =>
    written(group, api.patch(`/groups/${group.id}`, { stake }));
  return button([words, icon("edit")], () => editStake(group.stake, save, t("groups.stake_hint")), {
    class: "quiet",
    "data-key": "stake",
  });
}

/** @param {Group} group @param {Schemas["Balance"]} balance */
const balanceRow = (group, { player_key, name, ...money }) =>
  h(
    "div",
    null,
    h("span", { class: "grow" }, personTag(group, { player_key, name: called(player_key, name) })),
    " ",
    h(
      "bdi",
      { class: ["group-balance", money.amount < 0 && "owes"] },
      formatMoney(money, { signDisplay: "always" }),
    ),
  );

/** @param {Group} group @param {Schemas["Payment"]} paid */
function paymentRow(group, paid) {
  const [from, to] = [called(paid.from, paid.from_name), called(paid.to, paid.to_name)];
  return h(
    "div",
    { class: "group-debt" },
    h(
      "span",
      { class: "grow" },
      t("groups.paid", { from, to, amount: formatMoney(paid) }),
      " ",
      h("small", { class: "muted" }, formatDate(paid.created_at)),
    ),
    mayEdit(group) &&
      button(t("core.undo"), () => undoPayment(group, paid.id), { "data-key": paid.id }),
  );
}

/** @param {Group} group @param {Api.Answer<"get", `/groups/${string}/payments`>} first */
function paidSoFar(group, first) {
  const [rows, foot] = [rowList(), h("div", { class: "stack" })];
  /** @param {typeof first} page */
  function extend({ results, next }) {
    rows.append(...results.map((paid) => paymentRow(group, paid)));
    redraw(foot, next && button(t("core.show_more"), async () => extend(await api.get(next))));
  }
  extend(first);
  return section(t("groups.payments"), rows, foot);
}

/** @param {Group} group */
async function content(group) {
  const [settlement, paid] = await Promise.all([
    api.get(`/groups/${group.id}/settlement`),
    api.get(`/groups/${group.id}/payments`),
  ]);
  const balances = settlement.balances.map((each) => balanceRow(group, each));
  const inUse = group.stake || balances.length > 0 || paid.results.length > 0;
  return [
    rowList(stakeRow(group)),
    hint(t("groups.money_text")),
    inUse && section(t("groups.to_pay"), debts(group, settlement)),
    balances.length > 0 && section(t("groups.balances"), rowList(balances)),
    paid.results.length > 0 && paidSoFar(group, paid),
  ];
}

/** @param {Page} page */
export default async function money(page) {
  await subpage(page, t("groups.money"), content);
}
