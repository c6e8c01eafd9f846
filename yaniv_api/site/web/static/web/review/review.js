// How well a finished game was played: habits, accuracy, the chance of winning, and the costliest moves.

import { announce, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { nameOf, smallCards } from "../table/parts.js";
import { pageBar } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { playerTag } from "../widgets/seats.js";
import { emptyState, failure, loading } from "../widgets/states.js";
import { followedSeat, inWords, replayAddress, reviewAddress, tryAddress } from "./addresses.js";
import { chancesChart } from "./chances.js";
import { fetchReplay, fetchReview } from "./fetching.js";
import { habitsInGame, isNotable } from "./habits.js";
import {
  cost,
  figure,
  gradeBadge,
  gradeSign,
  isMistake,
  loadLooks,
  moveLine,
  percent,
} from "./moves.js";
import { notOver } from "./unfinished.js";

const COSTLIEST = 3;
/** @type {Grade[]} */
const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];

/** @param {Replay} game @param {Review} review */
function banner(game, { seat, accuracy, decisions }) {
  const whose =
    seat === game.your_seat
      ? t("review.your_accuracy")
      : t("review.their_accuracy", { name: nameOf(game.players[seat]) });
  const counts = GRADES.map((grade) =>
    h(
      "li",
      null,
      h(
        "span",
        { class: "row" },
        gradeSign(grade),
        h("b", null, decisions.filter((each) => each.grade === grade).length),
      ),
      h("small", null, t(`review.grade.${grade}`)),
    ),
  );
  return h(
    "section",
    { class: "felt review-banner" },
    h("h2", null, h("span", null, whose), " ", figure(percent(accuracy), "review-accuracy")),
    decisions.length > 0 && h("ul", { class: "review-counts" }, counts),
  );
}

/** Each row leads to that player's own review. @param {Replay} game @param {Review} review */
function everyone(game, review) {
  const rows = [...review.players]
    .sort((a, b) => (b.accuracy ?? -1) - (a.accuracy ?? -1))
    .map(({ seat, accuracy }) => {
      const href = reviewAddress(game, seat);
      // In place, so that Back leaves the review however many players were looked at.
      const onclick = (/** @type {MouseEvent} */ event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        navigate(href, { replace: true });
      };
      return h(
        "li",
        { "data-seat": seat },
        h(
          "a",
          { href, onclick, "aria-current": seat === review.seat || null },
          playerTag({ seat, name: nameOf(game.players[seat]) }),
          game.winners.includes(seat) && h("span", { class: "badge gold" }, t("core.winner")),
          h("span", { class: "review-share" }, figure(percent(accuracy))),
          h("i", { style: { "--share": accuracy ?? 0 } }),
        ),
      );
    });
  return h("ol", { class: "review-players", "aria-label": t("review.everyone") }, rows);
}

/** The better move is kept back, or Try again would be no test. @param {Replay} game @param {number} seat @param {Decision} decision */
function costlyMove(game, seat, decision) {
  const { round, step, grade, loss, played, mistake } = decision;
  const before = game.rounds[round - 1].steps[step - 1].table;
  /** @param {string} label @param {Child} content */
  const fact = (label, content) => h("div", null, h("dt", null, label), h("dd", null, content));
  return h(
    "li",
    { class: "panel stack costly-move", "data-grade": grade },
    h("div", { class: "row" }, gradeBadge(grade), h("span", { class: "grow" }), cost(loss)),
    h("p", null, h("b", null, mistake?.text), h("small", { class: "muted" }, inWords(decision))),
    h(
      "dl",
      null,
      fact(t("review.held"), smallCards(before.hands[seat] ?? [])),
      fact(t("review.on_offer"), smallCards(before.discard)),
      fact(t("review.played"), moveLine(played)),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button primary grow", href: tryAddress(game.id, decision) },
        icon("again"),
        t("review.try_again"),
      ),
      h(
        "a",
        { class: "button grow", href: replayAddress(game, seat, decision) },
        t("review.see_why"),
      ),
    ),
  );
}

/** @param {Replay} game @param {Review} review */
function costliest(game, { seat, decisions, habits }) {
  const worst = decisions
    .filter(isMistake)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, COSTLIEST);
  if (!worst.length) {
    if (habits.some(isNotable)) return null;
    const [title, text] = decisions.length
      ? [t("review.clean_title"), t("review.clean_text")]
      : [t("review.nothing_title"), t("review.nothing_text")];
    return emptyState({ icon: decisions.length ? "check" : "eye", title, text });
  }
  return h(
    "section",
    { class: "stack review-costliest" },
    h("h2", null, t("review.costliest")),
    h(
      "ol",
      null,
      worst.map((each) => costlyMove(game, seat, each)),
    ),
  );
}

/** @param {Replay} game @param {Review} review */
const report = (game, review) => [
  !review.complete &&
    h("p", { class: "notice" }, t("review.partial", { count: review.rounds_reviewed })),
  habitsInGame(game, review),
  h("div", { class: "review-accuracies" }, banner(game, review), everyone(game, review)),
  review.chances.length > 1 &&
    h(
      "section",
      { class: "panel stack review-chances", "data-seat": review.seat },
      h("h2", null, t("review.win_chance")),
      chancesChart(game, review),
    ),
  costliest(game, review),
  h(
    "div",
    { class: "stack review-foot" },
    h(
      "div",
      { class: "row wrap" },
      h("a", { class: "button", href: replayAddress(game, review.seat) }, t("review.every_move")),
      game.your_seat !== null &&
        h("a", { class: "button", href: "/stats#accuracy" }, t("review.over_time")),
    ),
    h("p", { class: "muted" }, t("review.method")),
  ),
];

/** @param {Page} page */
export default async function review({ root, id, query, signal, setTitle }) {
  setTitle(t("review.title"));
  const [game] = await Promise.all([fetchReplay(id), loadLooks()]);
  if (!game) return root.append(notOver(id));
  const body = h("div", { class: "review-body" });

  const load = async () => {
    redraw(
      body,
      h(
        "div",
        { class: "review-waiting" },
        loading(),
        h("p", { class: "muted" }, t("review.working")),
      ),
    );
    try {
      const found = await fetchReview(id, followedSeat(game, query), signal);
      redraw(body, report(game, found));
      announce(body.querySelector("h2")?.textContent ?? "");
    } catch (error) {
      if (!signal.aborted) redraw(body, failure(error, load));
    }
  };

  root.append(
    h("div", { class: "page review" }, pageBar(`/matches/${id}`, t("review.title")), body),
  );
  await load();
}
