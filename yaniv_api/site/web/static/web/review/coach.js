// The review inside a replay: each move's grade, what was better and why, and the next mistake.

import { Problem } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { explain } from "../widgets/toast.js";
import { byTime, followedSeat, reviewAddress, tryAddress } from "./addresses.js";
import { fetchReview } from "./fetching.js";
import { Lesson } from "./lesson.js";
import { gradeBadge, gradeSign, isMistake } from "./moves.js";

/** @param {Frame} frame */
const momentOf = ({ round, move }) => ({ round: round.number, step: move });

/** @param {{round: number, step: number}} moment */
const keyOf = ({ round, step }) => `${round}.${step}`;

export class Coach {
  /** @type {Map<string, Decision>} */
  #decisions = new Map();
  /** The followed seat's, once they are known. @type {Decision[] | null} */
  #mistakes = null;
  /** @type {unknown} */
  #failure = null;
  #summary = h("div", { class: "row grow coach-summary" });
  #next = button(null, () => this.#toNextMistake(), { class: "coach-next", hidden: true });
  bar = h("div", { class: "row coach-bar" }, this.#summary, this.#next);

  /**
   * @param {Replay} game @param {Pick<Page, "query" | "signal">} page
   * @param {import("../history/controls.js").Controls} controls
   */
  constructor(game, { query, signal }, controls) {
    this.game = game;
    this.seat = followedSeat(game, query);
    this.signal = signal;
    this.controls = controls;
    /** The same lesson twice: above the table, and for a screen with a column beside it. */
    this.lessons = { above: new Lesson(game), beside: new Lesson(game) };
    redraw(this.#next, t("review.next_mistake"), icon("forward"));
  }

  /** The followed seat comes first, and the rest fill in behind it. */
  async load() {
    const others = this.game.players.map(({ seat }) => seat).filter((seat) => seat !== this.seat);
    this.#failure = null;
    this.controls.refresh();
    try {
      this.#follow((await this.#fetch(this.seat)).filter(isMistake));
      this.controls.refresh();
      for (const seat of others) await this.#fetch(seat);
    } catch (error) {
      this.#failure = error;
    }
    this.controls.refresh();
  }

  /** @param {number} seat */
  async #fetch(seat) {
    this.signal.throwIfAborted();
    const { decisions } = await fetchReview(this.game.id, seat, this.signal);
    for (const each of decisions) this.#decisions.set(keyOf(each), each);
    return decisions;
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
    for (const lesson of Object.values(this.lessons)) lesson.show(wrong, frame.step.seat ?? 0);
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
    for (const lesson of Object.values(this.lessons)) lesson.element.open = true;
    this.controls.go(this.#indexOf(next));
  }
}
