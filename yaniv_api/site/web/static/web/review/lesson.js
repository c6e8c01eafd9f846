// A mistake in a replay: whose it was, what was better and why. It folds away to its heading.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playersOf } from "../table/parts.js";
import { icon } from "../widgets/icons.js";
import { playerTag } from "../widgets/seats.js";
import { advice, comparison, cost, gradeBadge } from "./moves.js";

export class Lesson {
  /** @type {Decision | null} */
  #shown = null;
  element = h("details", { class: "lesson", open: true, hidden: true });

  /** @param {Replay} game */
  constructor(game) {
    this.game = game;
  }

  /** One that is on show is left alone, for someone may be reading it. @param {Decision | null} mistake @param {number} seat */
  show(mistake, seat) {
    if (mistake === this.#shown) return;
    this.#shown = mistake;
    this.element.hidden = !mistake;
    redraw(this.element, mistake && this.#content(mistake, seat));
    this.element.scrollTop = 0;
  }

  /** @param {Decision} decision @param {number} seat */
  #content({ grade, played, best, win_chance, loss, reasons, mistake }, seat) {
    return [
      h(
        "summary",
        { class: "row", "data-key": "lesson" },
        h("span", { class: "grow" }, playerTag(playersOf(this.game)[seat])),
        gradeBadge(grade),
        cost(loss),
        icon("forward"),
      ),
      h(
        "div",
        { class: "lesson-body" },
        comparison(
          [
            [t("review.played"), played, Math.max(0, win_chance - loss)],
            [t("review.better"), best, win_chance],
          ],
          mistake?.text,
        ),
        advice(reasons, this.game, seat),
      ),
    ];
  }
}
