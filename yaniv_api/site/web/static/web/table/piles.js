// The middle of the table: the stock, the last discard, and the advice that points at them.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { cardName, playingCard } from "../widgets/card.js";
import { iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { isSet } from "./discards.js";
import { withRedSuits } from "../widgets/signs.js";
import { ICONS } from "./parts.js";

/** @typedef {import("./turn.js").Turn} Turn */

/** @param {Turn} turn @param {string} draw @param {string} label @param {Record<string, any>} props */
function source(turn, draw, label, { allowed, ...props }) {
  const ready = allowed && !!turn.group;
  const advised = allowed && turn.advised?.draw === draw;
  const onclick = () => {
    if (ready) return turn.finish(draw);
    if (allowed) nudge();
    turn.mistap("pile");
  };
  return h(
    "button",
    {
      ...props,
      class: ["pile-card", ready && "ready", turn.legal && !allowed && "barred"],
      "aria-label": label,
      "aria-disabled": !ready,
      onclick,
    },
    playingCard(draw === "stock" ? null : draw),
    advised && h("span", { class: "advised" }, icon(ICONS.bulb)),
  );
}

/** Drawing comes second, which is what every newcomer forgets. */
function nudge() {
  const flash = { color: "var(--gold)", opacity: [1, 0.2, 1, 0.2, 1] };
  document.querySelector(".cue-text")?.animate(flash, 900);
}

/** @param {Game} game @param {Turn} turn */
export function piles({ discard, stock_count, rules }, turn) {
  const { draws } = turn;
  const anyCard = rules.take_any_from_set && isSet(discard, rules);
  const cards = discard.map((code, place) => {
    // A joker in the middle has the same name as one at an end.
    const allowed = draws.includes(code) && (anyCard || place % (discard.length - 1 || 1) === 0);
    const label = allowed ? t("table.take", { card: cardName(code) }) : cardName(code);
    return source(turn, code, label, { allowed, "data-key": `discard-${place}` });
  });
  const stock = source(turn, "stock", t("table.draw"), {
    allowed: draws.includes("stock"),
    "data-key": "stock",
  });
  return [
    h("div", { class: "pile-stock" }, stock),
    h("div", { class: "pile-discard", role: "group", "aria-label": t("table.discard") }, cards),
    h("small", null, t("table.stock", { count: stock_count })),
    h("small", { "aria-hidden": true }, t("table.discard")),
  ];
}

/** @param {TableNote} note */
export const advice = ({ lines, close, isWarning }) =>
  h(
    "div",
    { class: ["game-advice", isWarning && "warning"] },
    icon(ICONS.bulb),
    h(
      "ul",
      { class: "grow", tabindex: 0, "aria-label": t("table.hint") },
      lines.map((text) => h("li", null, withRedSuits(text))),
    ),
    close && iconButton("close", t("core.close"), close),
  );
