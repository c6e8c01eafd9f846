// Try again: one mistake of a finished game, or of a finished round against bots.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { wholeNumber } from "../lib/text.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { emptyState } from "../widgets/states.js";
import { byTime, followedSeat, reviewAddress, tryAddress } from "./addresses.js";
import { fetchReplay, fetchReview, unlessUnfinished } from "./fetching.js";
import { isMistake, loadLooks } from "./moves.js";
import { puzzleIn, puzzleInReplay } from "./past-table.js";
import { pose } from "./puzzle.js";
import { notOver } from "./unfinished.js";

/** @param {string} href @param {string} label */
const wayBack = (href, label, isMain = true) =>
  h("a", { class: ["button", isMain && "primary"], href }, label);

/** @param {Child} actions */
const noMistake = (actions) =>
  emptyState({
    icon: "check",
    title: t("review.no_mistake_title"),
    text: t("review.no_mistake_text"),
    actions,
  });

/** @param {Page} page @param {Replay} game @param {Moment} at */
async function afterTheGame({ root, query, signal }, game, at) {
  const seat = game.rounds[at.round - 1]?.steps[at.step]?.seat ?? followedSeat(game, query);
  const review = await fetchReview(game.id, seat, signal);
  const [puzzle, back] = [puzzleInReplay(game, review, at), reviewAddress(game, seat)];
  if (!puzzle) return root.append(noMistake(wayBack(back, t("review.to_review"))));
  const next = review.decisions.find((each) => isMistake(each) && byTime(each, at) > 0);
  // In place of this one, so that Back returns to wherever the practice began.
  const go = () => next && navigate(tryAddress(game.id, next), { replace: true });
  const onwards = () => [
    next &&
      button([t("review.next_mistake"), icon("forward")], go, {
        class: "primary",
        autofocus: true,
      }),
    wayBack(back, t("review.to_review"), !next),
  ];
  pose(root, puzzle, { title: t("review.try_again"), back, onwards });
}

/** @param {Page} page @param {Moment} at */
async function duringTheGame({ root, id }, at) {
  const [game, round] = await Promise.all([
    api.get(`/games/${id}`),
    unlessUnfinished(api.get(`/games/${id}/rounds/${at.round}/review`)),
  ]);
  if (!round) return root.append(notOver(id));
  const [puzzle, back] = [puzzleIn(game, round, at), `/games/${id}`];
  const onwards = () => wayBack(back, t("review.to_game"));
  if (puzzle) pose(root, puzzle, { title: t("review.try_again"), back, onwards });
  else root.append(noMistake(onwards()));
}

/** @param {Page} page */
export default async function tryAgain(page) {
  page.setTitle(t("review.try_again"));
  const [game] = await Promise.all([fetchReplay(page.id), loadLooks()]);
  const [round, step] = ["round", "move"].map(
    (name) => wholeNumber(page.query.get(name) ?? "") ?? 0,
  );
  await (game ? afterTheGame(page, game, { round, step }) : duringTheGame(page, { round, step }));
}
