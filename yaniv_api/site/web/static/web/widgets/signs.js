// Cards inside a sentence, written as people write them: 10♥.

import { h } from "../lib/dom.js";
import { cardName } from "./card.js";

/** @type {Record<string, string>} */
const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** The selector keeps phones from drawing the suit as an emoji. @param {string} code */
const cardSign = (code) =>
  code === "JK" ? cardName(code) : `${code.slice(0, -1)}${SUIT_SIGNS[code.slice(-1)]}\ufe0e`;

/** @param {string[]} cards */
export const signs = (cards) => `\u2066${cards.map(cardSign).join("\u00a0")}\u2069`;

const CODES = /\b(JK|(10|[2-9AJQK])[SHDC])( (JK|(10|[2-9AJQK])[SHDC]))*\b/g;
const SIGNS = /(10|[2-9AJQK])[♠♥♦♣]/g;

/** For the API's refusals, which name cards by their codes. @param {string} sentence */
export const codesAsSigns = (sentence) => sentence.replace(CODES, (run) => signs(run.split(" ")));

/** For the API's reasons, whose cards would lie backwards in Hebrew. @param {string} sentence */
export const steadySigns = (sentence) => sentence.replace(SIGNS, "\u2066$&\ufe0e\u2069");

/** @param {string} words */
export const withRedSuits = (words) =>
  words
    .split(/((?:10|[2-9AJQK])[♥♦]\ufe0e)/)
    .map((part, index) => (index % 2 ? h("span", { class: "red" }, part) : part));
