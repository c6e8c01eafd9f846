// The move that the player is putting together. A new one is made for every turn.

import { api, Problem } from "../lib/api.js";
import { reportFailure } from "../widgets/toast.js";
import { endsOf, holds, isSet, layouts, liesAsGiven, placesIn } from "./discards.js";
import { reasonInWords } from "./parts.js";

/** What tells one turn from the next. @param {Game} game */
const momentOf = ({ round_number, round_turns, you }) =>
  [round_number, round_turns.length, you?.hand].join();

export class Turn {
  /** Places in the hand, in the order in which they were tapped. @type {number[]} */
  picked = [];
  slapdown = true;
  /** Yaniv has been tapped once, and waits for its confirmation. */
  calling = false;
  sent = false;
  /** In a lesson, where even a call that is too soon can be tapped. */
  isGuided = false;
  /** @type {GameHint | null} */
  hint = null;

  /** @param {import("./live.js").LiveGame} live @param {() => void} draw */
  constructor(live, draw) {
    this.live = live;
    this.draw = draw;
    this.hand = live.game.you?.hand ?? [];
    this.rules = live.game.rules;
    this.moment = momentOf(live.game);
  }

  get past() {
    return this.moment !== momentOf(this.live.game);
  }

  /** Null while there is nothing to choose. */
  get legal() {
    return this.sent ? null : this.live.game.legal;
  }

  /** The move to point at. @returns {PlainMove | null} */
  get advised() {
    return this.hint;
  }

  /** What to say beside the piles. @returns {TableNote | null} */
  get note() {
    const lines = this.hint?.reasons.map(({ text }) => text);
    return lines ? { lines, close: () => this.change({ hint: null }) } : null;
  }

  get cards() {
    return this.picked.map((place) => this.hand[place]);
  }

  /** The picked cards as the server lists them, if they are a legal discard. */
  get group() {
    const { cards } = this;
    return this.legal?.discards.find((each) => each.length === cards.length && holds(each, cards));
  }

  /** What may be drawn after the picked discard, or if there is none yet, after any. */
  get draws() {
    const { legal, group } = this;
    if (!legal) return [];
    const opens = (group ? [group] : legal.discards).some((each) => each.length > 1);
    return [...legal.draws, ...((opens && legal.draws_after_group) || [])];
  }

  /** The picked places, in the order in which they will lie. */
  get order() {
    const { group, cards } = this;
    return !group || liesAsGiven(cards, this.rules) ? this.picked : this.#placesOf(group);
  }

  get discard() {
    return this.order.map((place) => this.hand[place]);
  }

  get layouts() {
    const { group, rules } = this;
    if (!group || (rules.take_any_from_set && isSet(group, rules))) return [];
    return layouts(group, rules);
  }

  get maySlap() {
    const { group, rules } = this;
    return rules.slapdown && !!group && isSet(group, rules) && group.some((card) => card !== "JK");
  }

  /** Whether a card can go down with those picked so far. @param {number} place */
  fits(place) {
    const cards = this.picked.includes(place) ? this.cards : [...this.cards, this.hand[place]];
    return this.legal?.discards.some((group) => holds(group, cards)) ?? false;
  }

  /** A card that does not fit starts a new discard. @param {number} place */
  tap(place) {
    if (!this.legal) return;
    const others = this.picked.filter((each) => each !== place);
    const added = this.fits(place) ? [...others, place] : [place];
    this.change({ picked: this.picked.includes(place) ? others : added, calling: false });
  }

  /** A tap on what cannot be used yet. Only a lesson answers it. @type {(target: "pile" | "call") => void} */
  mistap() {}

  reorder() {
    const { layouts, discard } = this;
    const now = layouts.findIndex((each) => endsOf(each) === endsOf(discard));
    this.change({ picked: this.#placesOf(layouts[(now + 1) % layouts.length]) });
  }

  /** @param {Partial<Pick<Turn, "picked" | "slapdown" | "calling" | "sent" | "hint">>} changes */
  change(changes) {
    Object.assign(this, changes);
    this.draw();
  }

  async askForHint() {
    const hint = await api.get(`${this.live.path}/hint`);
    if (!this.legal || this.past) return;
    for (const each of hint.reasons) each.text = reasonInWords(each.text, this.live.game.players);
    const picked = placesIn(this.hand, hint.discard ?? []);
    this.change({ hint, picked, calling: false, slapdown: hint.yaniv || hint.slapdown });
  }

  /** @param {string} draw */
  finish(draw) {
    if (!this.group) return;
    const move = { discard: this.discard, draw, slapdown: this.slapdown };
    return this.#send((version) => this.live.write("post", "/turn", { ...move, version }));
  }

  call() {
    return this.#send((version) => this.live.write("post", "/yaniv", { version }));
  }

  /** @param {(version: number) => Promise<void>} write @returns {Promise<void>} */
  async #send(write) {
    this.change({ picked: this.order, sent: true, calling: false, hint: null });
    try {
      await write(this.live.game.version);
    } catch (error) {
      const refusal = error instanceof Problem && !error.retryable && error.code;
      const unreachable = refusal && (await this.live.refresh().catch((failure) => failure));
      // An earlier try got through, or time ran out. Either way the table now shows what happened.
      if (this.past || !this.live.game.legal) return this.change({ sent: false });
      // The version also moves for what leaves a turn as it was, such as a spectator's arrival.
      if (refusal === "stale_version" && !unreachable) return this.#send(write);
      this.change({ sent: false });
      reportFailure(unreachable || error);
    }
  }

  /** @param {string[]} order Of the picked cards. */
  #placesOf(order) {
    return placesIn(this.cards, order).map((at) => this.picked[at]);
  }
}
