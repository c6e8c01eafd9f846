// What the phone has not been able to hand to the server, and what can be done about it.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { explain } from "../ui/toast.js";
import { bare, withdraw } from "./queue.js";
import { fixQueued } from "./rounds.js";

/** @typedef {import("./ledger.js").Ledger} Ledger */

/** @param {Round} round @param {Seated[]} players */
const hands = ({ caller, hand_totals }, players) =>
  hand_totals
    .flatMap((hand, seat) => {
      const name = players[seat]?.name ?? "?";
      return hand === null
        ? []
        : t(seat === caller ? "score.caller_hand" : "score.hand", { name, hand });
    })
    .join(", ");

/** @param {Ledger} ledger @param {Queued} item */
function refused(ledger, item) {
  const { key, number, refusal } = item;
  const { players, rounds, version, status } = ledger.kept.view;
  const theirs = rounds[number - 1];
  /** @param {Round} [round] */
  const replace = (round) => {
    ledger.change((kept) => withdraw(kept, key, round));
    ledger.send();
  };
  const overrule = async () => {
    ledger.accept(await api.put(`${ledger.path}/rounds/${number}`, { ...bare(item), version }));
    replace();
  };
  const drop = async () => {
    const question = {
      title: t("score.drop_title", { number }),
      text: hands(item, players),
      action: t("score.drop"),
    };
    if (await confirmed(question)) replace();
  };
  return h(
    "section",
    { class: "panel stack refused", role: "alert" },
    h("h2", null, t("score.refused", { number })),
    h("p", null, refusal?.detail),
    theirs && h("p", null, h("b", null, t("score.theirs")), " ", hands(theirs, players)),
    h("p", null, h("b", null, t("score.mine")), " ", hands(item, players)),
    h(
      "div",
      { class: "row wrap" },
      theirs
        ? button(t("score.use_mine"), overrule)
        : button(t("score.fix"), () => fixQueued(ledger, item), { class: "primary" }),
      (!theirs || status === "playing") &&
        button(
          theirs ? t("score.add_as", { number: rounds.length + 1 }) : t("core.try_again"),
          () => replace(item),
        ),
      button(t("score.drop"), drop, { class: "quiet danger" }),
    ),
  );
}

/** @param {Ledger} ledger */
export function waiting(ledger) {
  const queue = ledger.kept.queue.filter(({ withdrawn }) => !withdrawn);
  if (queue[0]?.refusal) return refused(ledger, queue[0]);
  if (ledger.refusal) return h("p", { class: "notice", role: "alert" }, explain(ledger.refusal));
  if (ledger.reachable) return null;
  const text = queue.length ? t("score.waiting", { count: queue.length }) : t("score.offline");
  return h("p", { class: "notice row", role: "status" }, icon("offline"), text);
}
