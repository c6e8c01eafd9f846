// What the bot makes of a position: its best moves with their chances, and the chance of Assaf.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chance, comparison, figure, gradeSign, moveLine, reasonList } from "./moves.js";

const SHOWN_AT_FIRST = 4;

/** @param {PricedMove[]} moves */
const priced = (moves) =>
  comparison(
    moves.map((move) => [
      [
        gradeSign(move.grade),
        h("span", { class: "visually-hidden" }, t(`review.grade.${move.grade}`)),
      ],
      move,
      move.win_chance,
    ]),
  );

/** @param {Analysis} analysis */
export function answer({ moves, assaf_chance, reasons }) {
  const rest = moves.slice(SHOWN_AT_FIRST);
  return [
    h(
      "section",
      { class: "panel stack analyse-best" },
      h("h2", null, t("review.answer")),
      moveLine(moves[0]),
      reasonList(reasons),
      h(
        "p",
        { class: "row analyse-assaf" },
        assaf_chance === null
          ? h("span", { class: "muted" }, t("review.cannot_call"))
          : [h("span", { class: "grow" }, t("review.assaf_chance")), figure(chance(assaf_chance))],
      ),
    ),
    h(
      "section",
      { class: "panel analyse-moves", "aria-label": t("review.all_moves") },
      priced(moves.slice(0, SHOWN_AT_FIRST)),
      rest.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, t("review.other_moves", { count: rest.length })),
          priced(rest),
        ),
    ),
  ];
}
