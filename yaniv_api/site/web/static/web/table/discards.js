// Matching the cards that a player taps against the server's legal discards, and ordering them.

const JOKER = "JK";
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** From 0 for an ace. A joker is below it. @param {string} card */
export const rankOf = (card) => (card === JOKER ? -1 : RANKS.indexOf(card.slice(0, -1)));

/** Twins count twice. @param {string[]} group @param {string[]} cards */
export const holds = (group, cards) =>
  cards.every(
    (card) =>
      group.filter((each) => each === card).length >= cards.filter((each) => each === card).length,
  );

/** For a group known to be legal: whether it is a set or a single card. @param {string[]} group @param {Rules} rules */
export const isSet = (group, rules) =>
  new Set(group.filter((card) => card !== JOKER).map(rankOf)).size <= 1 &&
  (rules.jokers_in_sets || !group.includes(JOKER));

/** @param {string[]} run @param {Rules} rules */
function rises(run, { ace_high }) {
  const ranks = ace_high ? [...RANKS, "A"] : RANKS;
  return ranks.some(
    (_, start) =>
      start + run.length <= ranks.length &&
      run.every((card, place) => card === JOKER || card.slice(0, -1) === ranks[start + place]),
  );
}

/** Whether the server leaves a legal group in this order. @param {string[]} group @param {Rules} rules */
export const liesAsGiven = (group, rules) =>
  isSet(group, rules) || rises(group, rules) || rises([...group].reverse(), rules);

/** @param {string[]} cards @returns {string[][]} */
const orders = (cards) =>
  cards.length < 2
    ? [cards]
    : cards.flatMap((card, at) =>
        orders(cards.filter((_, other) => other !== at)).map((rest) => [card, ...rest]),
      );

/** @param {string[]} group */
export const endsOf = (group) => [group[0], group[group.length - 1]].sort().join();

/** An order for each pair of ends that a legal group can offer. @param {string[]} group @param {Rules} rules */
export function layouts(group, rules) {
  const valid = orders(group).filter((order) => liesAsGiven(order, rules));
  const ends = valid.map(endsOf);
  return [...new Set(ends)].map((each) => valid[ends.indexOf(each)]);
}

/** Where `cards` are in `hand`, a twin taking the next free place. @param {string[]} cards @param {string[]} hand */
export function placesIn(hand, cards) {
  const free = [...hand];
  return cards.map((card) => {
    const place = free.indexOf(card);
    free[place] = "";
    return place;
  });
}
