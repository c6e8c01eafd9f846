// How a move, its grade and its price are shown, wherever they appear.

import { offline } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { playersOf, reasonInWords, smallCards } from "../table/parts.js";
import { withRedSuits } from "../widgets/signs.js";

/** From slight to grave, with the signs that chess gives them, so that colour never stands alone. */
export const MISTAKES = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const SIGNS = { best: "★", good: "✓", ...MISTAKES };

/** These screens draw with the table's styles and words as well as their own. */
export const loadLooks = () =>
  Promise.all([loadArea("table"), loadArea("review")]).catch(() => Promise.reject(offline()));

/** @param {{grade: Grade}} move */
export const isMistake = ({ grade }) => grade in MISTAKES;

/** @param {number | null} share From 0 to 1. */
export const percent = (share, digits = 0) =>
  share?.toLocaleString(language, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }) ?? "–";

/** Only what is impossible or certain reads as 0% or 100%. @param {number} share */
export function chance(share) {
  if (share > 0 && share < 0.001) return `<${percent(0.001, 1)}`;
  if (share < 1 && share > 0.999) return `>${percent(0.999, 1)}`;
  return percent(share, Number.isInteger(share) ? 0 : 1);
}

/** A figure that reads left to right in every language. @param {string} text @param {string} [kind] */
export const figure = (text, kind) => h("b", { class: kind, dir: "ltr" }, text);

/** @param {number} loss */
export const cost = (loss) => figure(`−${percent(loss, 1)}`, "move-cost");

/** @param {Grade} grade */
export const gradeSign = (grade) =>
  h(
    "i",
    { class: "grade-sign", "data-grade": grade, dir: "ltr", "aria-hidden": true },
    SIGNS[grade],
  );

/** @param {Grade} grade */
export const gradeBadge = (grade) =>
  h("span", { class: "grade", "data-grade": grade }, gradeSign(grade), t(`review.grade.${grade}`));

/** @param {PlainMove} move */
export function moveLine({ yaniv, discard, draw }) {
  /** @param {string} words @param {Child} [cards] */
  const part = (words, cards) => h("span", { class: "turn-part" }, words, cards);
  return h(
    "span",
    { class: "move-line" },
    yaniv
      ? part(t("review.call"))
      : [
          part(t("review.discard"), smallCards(discard ?? [])),
          draw === "stock"
            ? part(t("review.draw"), smallCards([null]))
            : part(t("review.take"), smallCards([draw])),
        ],
  );
}

/**
 * Moves one above the other, each with the chance of winning that it leaves.
 * @param {[label: Child, move: PlainMove, chance: number][]} rows
 */
export const comparison = (rows, heading = t("review.move")) =>
  h(
    "table",
    { class: "move-table" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col", colspan: 2 }, heading),
        h("th", { scope: "col" }, t("review.to_win")),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map(([label, move, share]) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, label),
          h("td", null, moveLine(move)),
          h("td", null, figure(chance(share))),
        ),
      ),
    ),
  );

/** @param {Schemas["HintReason"][]} reasons @param {Puzzle["game"]["players"]} [players] To name bots in the page's language. */
export function reasonList(reasons, players = []) {
  return h(
    "ul",
    { class: "move-reasons" },
    reasons.map(({ text }) => h("li", null, withRedSuits(reasonInWords(text, players)))),
  );
}

/** Reasons say "you" to whoever moved, so anyone else is told who that is. @param {Decision["reasons"]} reasons @param {Puzzle["game"]} game @param {number} seat */
export const advice = (reasons, game, seat) => [
  seat !== game.your_seat &&
    h(
      "p",
      { class: "move-addressee" },
      t("review.advice_to", { name: playersOf(game)[seat].name }),
    ),
  reasonList(reasons, game.players),
];
