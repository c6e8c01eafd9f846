// The screen where a match of either kind begins: a pitch on the felt, and the choices beside it.

import { h } from "../lib/dom.js";
import { playingCard } from "./card.js";
import { icon } from "./icons.js";

/**
 * @param {object} parts
 * @param {string} parts.headline
 * @param {string} parts.pitch
 * @param {string[]} parts.cards
 * @param {Child} parts.unfinished
 * @param {Child} parts.setup
 * @param {{href: string, label: string} | null} parts.join
 * @param {Child} [parts.aside]
 */
export const front = ({ headline, pitch, cards, unfinished, setup, join, aside }) =>
  h(
    "div",
    { class: "front" },
    h(
      "div",
      { class: "felt front-hero" },
      h(
        "div",
        { class: "front-pitch" },
        h("div", null, h("h1", null, headline), h("p", null, pitch)),
        h("div", { class: "front-fan", "aria-hidden": true }, cards.map(playingCard)),
      ),
      unfinished,
    ),
    h(
      "div",
      { class: "stack front-choices" },
      setup,
      join && h("a", { class: "button quiet", href: join.href }, icon("qr"), join.label),
      aside,
    ),
  );
