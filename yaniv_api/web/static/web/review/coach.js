// The review inside a replay: each move's grade, what was better and why, and the next mistake.

import { Problem } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { explain } from "../ui/toast.js";
import { byTime, followedSeat, reviewAddress, tryAddress } from "./addresses.js";
import { fetchReview } from "./fetching.js";
import { comparison, cost, gradeBadge, gradeSign, isMistake, reasonList } from "./moves.js";

/** @param {Frame} frame */
const momentOf = ({ round, move }) => ({ round: round.number, step: move });

/** @param {{round: number, step: number}} moment */
const keyOf = ({ round, step }) => `${round}.${step}`;

/** @param {Decision} decision @param {Replay} game */
const lesson = ({ grade, played, best, win_chance, loss, reasons, mistake }, { players }) => [
  h("p", { class: "row coach-head" }, gradeBadge(grade), cost(loss)),
  comparison(
    [
      [t("review.played"), played, Math.max(0, win_chance - loss)],
      [t("review.better"), best, win_chance],
    ],
    mistake?.text,
  ),
  reasonList(reasons, players),
];

const lessonPanel = () =>
  h("div", { class: "coach-details", tabindex: 0, role: "group", "aria-label": t("review.title") });

export class Coach {
  /** @type {Map<string, Decision>} */
  #decisions = new Map();
  /** The followed seat's, once they are known. @type {Decision[] | null} */
  #mistakes = null;
  /** @type {unknown} */
  #failure = null;
  #below = lessonPanel();
  /** The same lesson, for a screen with a column beside the table. */
  beside = lessonPanel();
  #summary = h("div", { class: "row grow coach-summary" });
  #next = button(null, () => this.#toNextMistake(), { class: "coach-next", hidden: true });
  element = h(
    "div",
    { class: "coach" },
    this.#below,
    h("div", { class: "row coach-bar" }, this.#summary, this.#next),
  );

  /**
   * @param {Replay} game @param {Pick<Page, "query" | "signal">} page
   * @param {import("../history/controls.js").Controls} controls
   */
  constructor(game, { query, signal }, controls) {
    this.game = game;
    this.seat = followedSeat(game, query);
    this.signal = signal;
    this.controls = controls;
    redraw(this.#next, t("review.next_mistake"), icon("forward"));
  }

  /** The followed seat comes first, and the rest fill in behind it. */
  async load() {
    const others = this.game.players.map(({ seat }) => seat).filter((seat) => seat !== this.seat);
    this.#failure = null;
    this.#refresh();
    try {
      this.#follow((await this.#fetch(this.seat)).filter(isMistake));
      this.#refresh();
      for (const seat of others) await this.#fetch(seat);
    } catch (error) {
      this.#failure = error;
    }
    this.#refresh();
  }

  /** @param {number} seat */
  async #fetch(seat) {
    this.signal.throwIfAborted();
    const { decisions } = await fetchReview(this.game.id, seat, this.signal);
    for (const each of decisions) this.#decisions.set(keyOf(each), each);
    return decisions;
  }

  /** Drawing writes to the address, which after leaving is another page's. */
  #refresh() {
    if (!this.signal.aborted) this.controls.refresh();
  }

  /** @param {Frame} frame */
  #decisionAt = (frame) => this.#decisions.get(keyOf(momentOf(frame)));

  /** For a list of moves. @param {Frame} frame */
  sign(frame) {
    const grade = this.#decisionAt(frame)?.grade;
    return grade && [gradeSign(grade), h("span", { class: "visually-hidden" }, this.words(frame))];
  }

  /** For a screen reader. @param {Frame} frame */
  words(frame) {
    const grade = this.#decisionAt(frame)?.grade;
    return grade ? t(`review.grade.${grade}`) : "";
  }

  /** @param {Decision} decision */
  #indexOf = (decision) =>
    this.controls.frames.findIndex((frame) => !byTime(momentOf(frame), decision));

  /** @param {Decision[]} mistakes */
  #follow(mistakes) {
    const { marks, last } = this.controls;
    this.#mistakes = mistakes;
    redraw(
      marks,
      mistakes.map((each) =>
        h("i", {
          class: "coach-notch",
          "data-grade": each.grade,
          style: { "--at": this.#indexOf(each) / last },
        }),
      ),
    );
  }

  /** @param {Frame} frame */
  draw(frame) {
    const decision = this.#decisionAt(frame);
    const wrong = decision && isMistake(decision) ? decision : null;
    for (const panel of [this.#below, this.beside]) {
      panel.hidden = !wrong;
      redraw(panel, wrong && lesson(wrong, this.game));
    }
    this.#next.hidden = !this.#mistakes?.length;
    redraw(
      this.#summary,
      wrong ? this.#tryAgain(wrong) : decision ? gradeBadge(decision.grade) : this.#standing(),
    );
  }

  /** What the bar says at a move with no grade. */
  #standing() {
    const error = this.#failure;
    if (error) {
      const again = error instanceof Problem && error.retryable;
      return [
        h("small", { class: "grow" }, again ? t("review.no_grades") : explain(error)),
        again && button(t("core.try_again"), () => this.load(), { "data-key": "retry" }),
      ];
    }
    if (!this.#mistakes) return h("small", null, t("review.working"));
    const href = reviewAddress(this.game, this.seat);
    return h("a", { class: "button quiet", href, "data-key": "review" }, t("review.title"));
  }

  /** @param {Decision} decision */
  #tryAgain(decision) {
    const href = tryAddress(this.game.id, decision);
    return h("a", { class: "button primary", href, "data-key": "try" }, t("review.try_again"));
  }

  /** After the last comes the first. */
  #toNextMistake() {
    const { frames, at } = this.controls;
    const mistakes = this.#mistakes ?? [];
    const next = mistakes.find((each) => byTime(each, momentOf(frames[at])) > 0) ?? mistakes[0];
    this.controls.go(this.#indexOf(next));
  }
}
