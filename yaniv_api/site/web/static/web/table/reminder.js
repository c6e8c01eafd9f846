// A dialog covers the table, so it carries a line on whose turn it is, with the time left.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { closeDialogs, nameOf, redrawOn, timer } from "./parts.js";

/** @param {import("./live.js").LiveGame} live @returns {() => void} Draws it in the top dialog. */
export function turnReminder(live) {
  const element = h("div", { class: "row turn-reminder" });

  function words() {
    const { players, turn_seat, status } = live.game;
    if (!live.connected) return t("table.reconnecting");
    if (live.botHasMySeat) return t("table.bot_is_playing");
    if (live.myTurn) return t("table.your_turn");
    if (live.showdown) return t("table.round_over");
    if (status === "finished") return t("table.finished");
    return turn_seat === null ? "" : t("table.their_turn", { name: nameOf(players[turn_seat]) });
  }

  return () => {
    const head = [...document.querySelectorAll("dialog[open] > .dialog-head")].pop();
    if (!head || live.game.status === "waiting") return element.remove();
    if (head.nextSibling !== element) head.after(element);
    const wanted = live.myTurn || !!live.showdown;
    element.classList.toggle("mine", live.myTurn);
    redrawOn(element, [words(), wanted, live.timed.deadline, live.impatient], () => [
      timer(live),
      h("b", { class: "grow" }, words()),
      wanted && button(t("table.to_table"), closeDialogs),
    ]);
  };
}
