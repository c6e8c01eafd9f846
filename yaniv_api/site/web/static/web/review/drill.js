// Which mistakes to practise, and in what order. The phone remembers how each last went.

import { recall, rememberLatest } from "../lib/storage.js";

const AT_A_SITTING = 10;
const REMEMBERED = 500;

/** By mistake, the oldest first: whether the better move was found. @returns {Record<string, boolean>} */
const outcomes = () => recall("my.practised") ?? {};

/** @param {PastMistake} mistake */
const keyOf = ({ game, round, step }) => `${game}/${round}/${step}`;

export class Drill {
  /** Those missed before come first, then new ones, then those found longest ago. @param {PastMistake[]} mistakes */
  constructor(mistakes) {
    const known = outcomes();
    const order = Object.keys(known);
    /** @param {PastMistake} mistake */
    const rank = (mistake) => {
      const found = known[keyOf(mistake)];
      return found ? order.indexOf(keyOf(mistake)) : found === false ? -2 : -1;
    };
    this.waiting = [...mistakes].sort((a, b) => rank(a) - rank(b)).slice(0, AT_A_SITTING);
    this.size = this.waiting.length;
  }

  /** For the first that is waiting. If it was missed, it comes round again. @param {boolean} found */
  answer(found) {
    const [mistake, ...rest] = this.waiting;
    this.waiting = found ? rest : [...rest, mistake];
    rememberLatest("my.practised", keyOf(mistake), found, REMEMBERED);
  }
}
