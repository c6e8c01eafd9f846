// Back in the position of a mistake, with the rivals' cards hidden, to look for a better move.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ignoreTapsBriefly } from "../table/parts.js";
import { movesList, standings } from "../table/scores.js";
import { button, iconButton, pageBar } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { advice, comparison, cost, gradeBadge, isMistake, moveLine } from "./moves.js";
import { isSameMove, pastTable, priceOf } from "./past-table.js";

/**
 * @typedef {object} Setting
 * @property {string} title
 * @property {string} back An address.
 * @property {() => Child} onwards The ways on from the answer.
 * @property {string} [topic] In place of the round's number.
 * @property {(found: boolean) => void} [onFirstTry] Asking for the answer is a try too.
 */

/** A slight mistake is itself a good move, so only one that saves most of its loss will do. @param {PricedMove} move @param {Decision} decision */
const corrects = (move, decision) =>
  !isMistake(move) && (isMistake(decision) || move.loss <= decision.loss / 2);

/** It opens under the finger, whose second tap would close or answer it. @param {string} title @param {Child[]} content */
function openVerdict(title, ...content) {
  const dialog = openDialog(title, content);
  ignoreTapsBriefly(dialog);
  return dialog;
}

/** @param {Puzzle} puzzle @param {Child} onwards @param {PricedMove} [found] An accepted move of the player's. */
function openAnswer({ game, seat, decision, retry }, onwards, found) {
  const { played, best, win_chance, loss, reasons } = decision;
  const isBest = found === retry.moves[0];
  /** @type {[Child, PlainMove, number][]} */
  const rows = [[t("review.best"), best, win_chance]];
  if (found && !isBest) rows.push([t("review.now"), found, found.win_chance]);
  rows.push([t("review.played"), played, Math.max(0, win_chance - loss)]);
  const title = !found
    ? t("review.answer")
    : isBest
      ? t("review.found_best")
      : t("review.found_good");
  return openVerdict(
    title,
    found && h("p", null, gradeBadge(found.grade)),
    comparison(rows),
    advice(reasons, game, seat),
    onwards,
  );
}

/** It gives nothing away unless asked. @param {Puzzle} puzzle @param {PricedMove} move @param {() => void} showAnswer */
function openRefusal({ decision }, move, showAnswer) {
  const reveal = () => {
    dialog.close();
    showAnswer();
  };
  const dialog = openVerdict(
    isSameMove(move, decision.played) ? t("review.same_again") : t("review.not_yet"),
    h(
      "div",
      { class: "row wrap" },
      gradeBadge(move.grade),
      h("span", { class: "grow" }),
      cost(move.loss),
    ),
    moveLine(move),
    button(t("review.try_another"), () => dialog.close(), { class: "primary", autofocus: true }),
    button(t("review.show_answer"), reveal),
  );
  return dialog;
}

/** @param {HTMLElement} root @param {Puzzle} puzzle @param {Setting} setting */
export function pose(root, puzzle, { title, back, onwards, topic, onFirstTry }) {
  const { seat, decision, retry } = puzzle;
  const stage = h("div", { class: "game-stage" });
  let tried = false;

  /** @param {boolean} found */
  function noteTry(found) {
    if (!tried) onFirstTry?.(found);
    tried = true;
  }

  function showAnswer() {
    noteTry(false);
    openAnswer(puzzle, onwards());
  }

  /** @param {PlainMove} move */
  function judge(move) {
    const priced = priceOf(move, retry.moves);
    const found = corrects(priced, decision);
    noteTry(found);
    const dialog = found
      ? openAnswer(puzzle, onwards(), priced)
      : openRefusal(puzzle, priced, showAnswer);
    lay();
    dialog.addEventListener("close", () =>
      stage.querySelector("button")?.focus({ preventScroll: true }),
    );
  }

  function lay() {
    const scene = pastTable(puzzle, judge);
    redraw(stage, scene.element);
    scene.draw();
    return scene.game;
  }

  const position = lay();
  const facts = [
    t("table.your_points", { total: retry.totals[seat] }),
    topic ?? t("core.round", { number: decision.round }),
  ];
  redraw(
    root,
    h(
      "div",
      { class: "felt game practice" },
      pageBar(
        back,
        [title, " ", h("small", null, facts.join(" · "))],
        iconButton("score", t("table.scores"), () =>
          openDialog(t("table.scores"), standings(position), movesList(position)),
        ),
        iconButton("eye", t("review.show_answer"), showAnswer),
      ),
      h(
        "p",
        { class: "practice-task" },
        h("b", null, t("review.find_better")),
        moveLine(decision.played),
      ),
      stage,
    ),
  );
}
