// A position from a real table. The address is its only copy, so that it can be passed on:
// /analyse?hand=AD.3S&discard=7H&total=40&cards=3.5&known1=AC&total1=62&name1=Ben&seen=JK&limit=200

import { wholeNumber } from "../lib/text.js";
import { readRules, rulePairs } from "../widgets/rules-link.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUITS = ["S", "H", "C", "D"];
export const JOKER = "JK";
export const MOST_RIVALS = 9;
const MOST_SEATS_FOR_ONE_DECK = 5;
const CARDS = [JOKER, ...SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit))];

/** @param {Rules} rules @returns {Rival} */
export const newRival = (rules) => ({
  name: "",
  card_count: rules.hand_size,
  known_cards: [],
  total: 0,
});

/** How many of a card the table has. @param {Position} position @param {string} card */
export function copiesOf({ rules, rivals }, card) {
  const decks = rules.decks ?? (rivals.length < MOST_SEATS_FOR_ONE_DECK ? 1 : 2);
  return decks * (card === JOKER ? rules.jokers : 1);
}

/** @param {Position} position */
export const placedCards = ({ hand, discard, rivals, seen }) => [
  ...hand,
  ...discard,
  ...rivals.flatMap((rival) => rival.known_cards),
  ...seen,
];

/** A short hand shows that a set or run was thrown, unless a slapdown could explain it. @param {Position} position */
export const asksAboutGroup = ({ rules, hand }) =>
  rules.take_after_group && rules.slapdown && hand.length > 0 && hand.length < rules.hand_size;

/**
 * `unreadable` lists whatever had to be left out. Whether the rest is possible is the server's to say.
 * @param {URLSearchParams} query @param {RulesReference} reference
 */
export function readPosition(query, reference) {
  const { rules, unreadable } = readRules(query, reference);
  /** @template Value @param {string} text @param {Value | null | undefined} value @param {Value} otherwise */
  const or = (text, value, otherwise) => value ?? (unreadable.push(text), otherwise);
  const words = (/** @type {string} */ name) => query.get(name)?.match(/[^\s.,]+/g) ?? [];
  const cards = (/** @type {string} */ name) =>
    words(name).flatMap((word) =>
      or(word, CARDS.includes(word.toUpperCase()) ? [word.toUpperCase()] : null, []),
    );
  /** @param {string | null} text @param {number} otherwise */
  const number = (text, otherwise) => (text ? or(text, wholeNumber(text), otherwise) : otherwise);

  const counts = words("cards");
  unreadable.push(...counts.splice(MOST_RIVALS));
  const rivals = (counts.length ? counts : [""]).map((count, index) => ({
    name: query.get(`name${index + 1}`) ?? "",
    card_count: number(count, rules.hand_size),
    known_cards: cards(`known${index + 1}`),
    total: number(query.get(`total${index + 1}`), 0),
  }));
  const [hand, discard, seen] = ["hand", "discard", "seen"].map(cards);
  const [total, thrown_group] = [
    number(query.get("total"), 0),
    query.get("thrown_group") === "true",
  ];
  /** @type {Position} */
  const position = { rules, hand, discard, total, rivals, seen, thrown_group };
  return { position, unreadable };
}

/** What is empty, 0 or standard is left out. @param {Position} position @param {Rules} defaults */
export function queryOf({ rules, hand, discard, total, rivals, seen, thrown_group }, defaults) {
  const facts = [
    ["hand", hand.join(".")],
    ["discard", discard.join(".")],
    ["total", total],
    ["cards", rivals.map((rival) => rival.card_count).join(".")],
    ...rivals.flatMap((rival, index) => [
      [`name${index + 1}`, rival.name],
      [`known${index + 1}`, rival.known_cards.join(".")],
      [`total${index + 1}`, rival.total],
    ]),
    ["seen", seen.join(".")],
    ["thrown_group", thrown_group],
  ].filter(([, value]) => value);
  const house = rulePairs(rules, defaults);
  return new URLSearchParams([...facts, ...house].map((pair) => pair.map(String)));
}
