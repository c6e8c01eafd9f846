// Whether a typed name may be a slip for another.

import { fold } from "../lib/text.js";

const SHORTEST = 3;
const LONG = 7;
// It takes é for e, and katakana for hiragana.
const collator = new Intl.Collator("en", { sensitivity: "base" });

/** @param {string | undefined} a @param {string | undefined} b */
const alike = (a, b) => a !== undefined && b !== undefined && collator.compare(a, b) === 0;

/** @param {string} name */
const letters = (name) => [...fold(name).replace(/[\p{P}\p{M}\s]/gu, "")];

/**
 * Whether so many letters added, dropped, changed or swapped turn one into the other.
 * @param {string[]} a @param {string[]} b @param {number} slips @returns {boolean}
 */
function within(a, b, slips) {
  const at = a.findIndex((letter, index) => !alike(letter, b[index]));
  if (at < 0) return b.length - a.length <= slips;
  if (!slips) return false;
  const skipping = (/** @type {number} */ ofA, /** @type {number} */ ofB) =>
    within(a.slice(at + ofA), b.slice(at + ofB), slips - 1);
  const swapped = alike(a[at], b[at + 1]) && alike(a[at + 1], b[at]);
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (swapped && skipping(2, 2));
}

/** A slip, or the start of the other name, as Ben is of Benny. @param {string} typed @param {string} name */
export function isNearMiss(typed, name) {
  const [short, long] = [letters(typed), letters(name)].sort((a, b) => a.length - b.length);
  if (!short.length) return false;
  if (short.length >= SHORTEST && within(short, long.slice(0, short.length), 0)) return true;
  return within(short, long, long.length < SHORTEST ? 0 : long.length < LONG ? 1 : 2);
}
