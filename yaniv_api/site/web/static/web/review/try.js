// Back in the position of a mistake, with the rivals' cards hidden, to look for a better move.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { wholeNumber } from "../lib/text.js";
import { ignoreTapsBriefly } from "../table/parts.js";
import { movesList, standings } from "../table/scores.js";
import { button, iconButton, pageBar } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { emptyState } from "../widgets/states.js";
import { byTime, followedSeat, reviewAddress, tryAddress } from "./addresses.js";
import { fetchReview } from "./fetching.js";
import { advice, comparison, cost, gradeBadge, isMistake, loadLooks, moveLine } from "./moves.js";
import { isSameMove, practiceTable, priceOf } from "./practice.js";

/** @typedef {{game: Replay, review: Review, decision: Decision, retry: Retry}} Puzzle */

/** It opens under the finger, whose second tap would close or answer it. @param {string} title @param {Child[]} content */
function openVerdict(title, ...content) {
  const dialog = openDialog(title, content);
  ignoreTapsBriefly(dialog);
  return dialog;
}

/** @param {Puzzle} puzzle */
function onwards({ game, review, decision }) {
  const next = review.decisions.find((each) => each.retry && byTime(each, decision) > 0);
  // In place of this one, so that Back returns to wherever the practice began.
  const go = () => next && navigate(tryAddress(game.id, next), { replace: true });
  return [
    next &&
      button([t("review.next_mistake"), icon("forward")], go, {
        class: "primary",
        autofocus: true,
      }),
    h(
      "a",
      { class: ["button", !next && "primary"], href: reviewAddress(game, review.seat) },
      t("review.to_review"),
    ),
  ];
}

/** @param {Puzzle} puzzle @param {PricedMove} [found] An accepted move of the player's. */
function openAnswer(puzzle, found) {
  const { played, best, win_chance, loss, reasons } = puzzle.decision;
  const isBest = found === puzzle.retry.moves[0];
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
    advice(reasons, puzzle.game, puzzle.review.seat),
    onwards(puzzle),
  );
}

/** It gives nothing away unless asked. @param {Puzzle} puzzle @param {PricedMove} move */
function openRefusal(puzzle, move) {
  const reveal = () => {
    dialog.close();
    openAnswer(puzzle);
  };
  const dialog = openVerdict(
    isSameMove(move, puzzle.decision.played) ? t("review.same_again") : t("review.not_yet"),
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

/** @param {HTMLElement} root @param {Puzzle} puzzle */
function pose(root, puzzle) {
  const { game, review, decision, retry } = puzzle;
  const stage = h("div", { class: "game-stage" });

  /** @param {PlainMove} move */
  function judge(move) {
    const priced = priceOf(move, retry.moves);
    const dialog = isMistake(priced) ? openRefusal(puzzle, priced) : openAnswer(puzzle, priced);
    lay();
    dialog.addEventListener("close", () =>
      stage.querySelector("button")?.focus({ preventScroll: true }),
    );
  }

  function lay() {
    const scene = practiceTable(game, review.seat, decision, retry, judge);
    redraw(stage, scene.element);
    scene.draw();
    return scene.game;
  }

  const position = lay();
  const facts = [
    t("core.round", { number: decision.round }),
    t("table.your_points", { total: retry.totals[review.seat] }),
  ];
  root.append(
    h(
      "div",
      { class: "felt game practice" },
      pageBar(
        reviewAddress(game, review.seat),
        [t("review.try_again"), " ", h("small", null, facts.join(" · "))],
        iconButton("score", t("table.scores"), () =>
          openDialog(t("table.scores"), standings(position), movesList(position)),
        ),
        iconButton("eye", t("review.show_answer"), () => openAnswer(puzzle)),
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

/** @param {Page} page */
export default async function tryAgain({ root, id, query, signal, setTitle }) {
  setTitle(t("review.try_again"));
  const [game] = await Promise.all([api.get(`/games/${id}/replay`), loadLooks()]);
  const [round, step] = ["round", "move"].map((name) => wholeNumber(query.get(name) ?? "") ?? 0);
  const seat = game.rounds[round - 1]?.steps[step]?.seat ?? followedSeat(game, query);
  const review = await fetchReview(id, seat, signal);
  const decision = review.decisions.find((each) => !byTime(each, { round, step }));
  if (decision?.retry) return pose(root, { game, review, decision, retry: decision.retry });
  const actions = h(
    "a",
    { class: "button primary", href: reviewAddress(game, seat) },
    t("review.to_review"),
  );
  root.append(
    emptyState({
      icon: "check",
      title: t("review.no_mistake_title"),
      text: t("review.no_mistake_text"),
      actions,
    }),
  );
}
