// A replay's controls: buttons, keys, a slider, and playing by itself.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

export const PLAY = "M8 5l11 7-11 7z";
const PAUSE = "M8 5v14M16 5v14";
const STEP_BACK = "M15 5l-7 7 7 7";
const STEP_ON = "M9 5l7 7-7 7";
const SKIP_BACK = "M6 5v14M18 5l-8 7 8 7z";
const SKIP_ON = "M18 5v14M6 5l8 7-8 7z";
const MOVE_MS = 1400;
const RESULT_MS = 3500;

/** Like any media player's, they run left to right in every language. */
export class Controls {
  at = 0;
  /** Marks along the slider, each placed by its `--at`. */
  marks = h("span");
  #timer = 0;
  #play = button(null, () => this.#togglePlaying(), { class: "primary round replay-play" });

  /** @param {Frame[]} frames @param {AbortSignal} signal @param {(frame: Frame) => void} onFrame */
  constructor(frames, signal, onFrame) {
    this.frames = frames;
    this.onFrame = onFrame;
    this.last = frames.length - 1;
    this.deals = frames.flatMap(({ move }, index) => (move ? [] : [index]));
    this.slider = h("input", {
      type: "range",
      max: this.last,
      "aria-label": t("history.position"),
      oninput: () => this.go(this.slider.valueAsNumber),
    });
    this.back = [
      iconButton(SKIP_BACK, t("history.previous_round"), () => this.#skip(-1)),
      iconButton(STEP_BACK, t("history.previous_move"), () => this.go(this.at - 1)),
    ];
    this.on = [
      iconButton(STEP_ON, t("history.next_move"), () => this.go(this.at + 1)),
      iconButton(SKIP_ON, t("history.next_round"), () => this.#skip(1)),
    ];
    const notches = this.deals.map((at) => h("i", { style: { "--at": at / this.last } }));
    this.element = h(
      "div",
      { class: "replay-controls", dir: "ltr" },
      h("div", { class: "replay-slider" }, notches, this.marks, this.slider),
      h("div", { class: "replay-buttons" }, this.back, this.#play, this.on),
    );
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Go there and stay. @param {number} index */
  go(index) {
    this.#setPlaying(false);
    this.#show(index);
  }

  /** Draw the same position again, and play on if playing. */
  refresh() {
    this.#show(this.at);
  }

  /** @param {number} index */
  #show(index) {
    this.at = Math.max(0, Math.min(this.last, index));
    const { round, move } = this.frames[this.at];
    this.slider.valueAsNumber = this.at;
    this.slider.style.setProperty("--at", String(this.at / this.last));
    this.slider.setAttribute(
      "aria-valuetext",
      t("history.round_move", { round: round.number, move }),
    );
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const each of this.back) each.setAttribute("aria-disabled", String(this.at === 0));
    for (const each of this.on) each.setAttribute("aria-disabled", String(this.at === this.last));
    this.onFrame(this.frames[this.at]);
  }

  /** @param {1 | -1} direction */
  #skip(direction) {
    const [before, after] = [
      this.deals.findLast((at) => at < this.at) ?? 0,
      this.deals.find((at) => at > this.at) ?? this.last,
    ];
    this.go(direction < 0 ? before : after);
  }

  #togglePlaying() {
    if (this.#timer) return this.#setPlaying(false);
    this.#advance();
  }

  #advance() {
    this.#show(this.at === this.last ? 0 : this.at + 1);
    this.#setPlaying(this.at < this.last);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearTimeout(this.#timer);
    const pause = this.deals.includes(this.at + 1) ? RESULT_MS : MOVE_MS;
    this.#timer = playing ? setTimeout(() => this.#advance(), pause) : 0;
    this.#play.setAttribute("aria-label", t(playing ? "history.pause" : "history.play"));
    redraw(this.#play, icon(playing ? PAUSE : PLAY));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.go(this.at - 1),
      ArrowRight: () => this.go(this.at + 1),
      PageUp: () => this.#skip(-1),
      PageDown: () => this.#skip(1),
      Home: () => this.go(0),
      End: () => this.go(this.last),
      " ": () => this.#togglePlaying(),
    };
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const itsOwn =
      key === " " && target instanceof Element && target.matches("button, select, summary");
    if (!actions[key] || itsOwn || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    actions[key]();
  }
}
