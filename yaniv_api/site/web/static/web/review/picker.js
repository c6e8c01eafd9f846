// Choosing cards from the whole deck, a tap each.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { smallCard, smallCards } from "../table/parts.js";
import { cardName } from "../widgets/card.js";
import { button } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { copiesOf, JOKER, placedCards, RANKS, SUITS } from "./position.js";

// Each suit fills two rows of seven, which leaves a place after the first king for the joker.
const DECK = SUITS.flatMap((suit, index) => [
  ...RANKS.map((rank) => rank + suit),
  ...(index ? [] : [JOKER]),
]);

/** @param {string[]} cards @param {string} card */
const countOf = (cards, card) => cards.filter((each) => each === card).length;

/**
 * Changes `cards` in place. A tap adds a card; one with no more to add takes it out again.
 * @param {Position} position @param {string[]} cards One of the position's lists.
 * @param {{title: string, hint: string, most: number}} place @param {() => void} onChange
 */
export function pickCards(position, cards, { title, hint, most }, onChange) {
  const chosen = h("div", { class: "picker-chosen" });
  /** @param {string} card */
  const canAdd = (card) =>
    cards.length < most && countOf(placedCards(position), card) < copiesOf(position, card);

  /** @param {string[]} next */
  function change(next) {
    cards.splice(0, cards.length, ...next);
    draw();
    onChange();
  }

  const keys = DECK.map((card) => {
    const onclick = () =>
      change(canAdd(card) ? [...cards, card] : cards.filter((each) => each !== card));
    return h(
      "button",
      { class: card.startsWith("A") && "first", "aria-label": cardName(card), onclick },
      smallCard(card),
    );
  });

  function draw() {
    chosen.replaceChildren(cards.length ? smallCards(cards) : h("small", { class: "muted" }, hint));
    for (const [index, key] of keys.entries()) {
      const count = countOf(cards, DECK[index]);
      key.setAttribute("aria-pressed", String(count > 0));
      key.setAttribute("aria-disabled", String(!count && !canAdd(DECK[index])));
      key.dataset.count = count > 1 ? `×${count}` : "";
    }
  }

  draw();
  const dialog = openDialog(
    title,
    chosen,
    h("div", { class: "picker", role: "group", "aria-label": t("review.deck") }, keys),
    h(
      "div",
      { class: "row submit" },
      button(t("review.clear"), () => change([])),
      button(t("review.done"), () => dialog.close(), { class: "primary grow" }),
    ),
  );
  return dialog;
}
