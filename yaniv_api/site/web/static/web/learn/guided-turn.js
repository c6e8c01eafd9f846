// A turn in which one move is asked for, a tap at a time, and any other tap is answered.

import { listOf, t } from "../lib/i18n.js";
import { Turn } from "../table/turn.js";
import { signs } from "../widgets/signs.js";
import { valueOf } from "./arranged.js";

export class GuidedTurn extends Turn {
  isGuided = true;
  /** Why the last tap was not the one. */
  objection = "";

  /** @param {import("../table/live.js").LiveGame} live @param {() => void} draw @param {LessonDeal} script */
  constructor(live, draw, script) {
    super(live, draw);
    /** Undefined when it is time to call. @type {LessonTurn | undefined} */
    this.wanted = script.turns[live.game.round_turns.length];
    this.toThrow = this.wanted?.discard.split(" ") ?? [];
    this.toDraw = this.wanted?.draw ?? "stock";
    this.callAsk = script.call;
  }

  /** The name of what is being asked for. */
  get ask() {
    if (!this.wanted) return this.calling ? "confirm" : this.callAsk;
    return this.wanted.asks?.[this.group ? 1 : 0];
  }

  get advised() {
    if (!this.legal) return null;
    if (!this.wanted) return { yaniv: true, discard: null, draw: null };
    const [discard, draw] = this.group ? [null, this.toDraw] : [this.toThrow, null];
    return { yaniv: false, discard, draw };
  }

  get note() {
    if (!this.legal)
      return { lines: [t(this.sent && !this.wanted ? "learn.called" : "learn.bots_turn")] };
    const values = {
      cards: listOf(this.toThrow.map((card) => signs([card]))),
      card: this.wanted?.draw ? signs([this.toDraw]) : "",
    };
    const why = this.objection || t(`learn.why.${this.ask}`);
    return { lines: [t(`learn.ask.${this.ask}`, values), why], isWarning: !!this.objection };
  }

  /** @param {number} place */
  tap(place) {
    if (!this.legal) return;
    const card = this.hand[place];
    if (!this.wanted) return this.#object("play_on");
    if (!this.toThrow.includes(card))
      return this.#object(this.wanted.asks?.[0].replace("long_", ""), card);
    this.objection = "";
    super.tap(place);
  }

  /** In whatever order it was tapped, it lies as the script has it. */
  get order() {
    return this.group ? this.toThrow.map((card) => this.hand.indexOf(card)) : this.picked;
  }

  /** @param {string} draw */
  finish(draw) {
    if (draw === this.toDraw) return super.finish(draw);
    this.#object(draw === "stock" ? "stock" : "high_card", draw);
  }

  /** @param {"pile" | "call"} target */
  mistap(target) {
    if (!this.legal) return;
    this.#object(target === "call" ? "too_high" : this.wanted ? "draw_first" : "play_on");
  }

  /** @param {Parameters<Turn["change"]>[0]} changes */
  change(changes) {
    if ("calling" in changes) this.objection = "";
    super.change(changes);
  }

  /** @param {string | undefined} reason @param {string} [card] The one that was tapped. */
  #object(reason, card = "stock") {
    const tapped = card === "stock" ? null : { card: signs([card]), value: valueOf(card) };
    const total = this.live.game.you?.hand_total ?? 0;
    this.objection = t(`learn.not.${reason}`, { total, ...tapped });
    this.draw();
  }
}
