// Rounds that were taken off the end of the sheet, until they are put back or entered again.

import { hasPointsFor, isLine } from "./provisional.js";
import { find } from "./record.js";

/** A hand that did not count would, entered anew, say that its holder was still there. @param {MatchRecord} record @param {number} number @returns {Undone} */
function undoneAt({ rounds, players }, number) {
  const { id, ...was } = rounds[number - 1];
  const gone = players.filter(({ left_after_round }) => (left_after_round ?? number) < number);
  const hands = Object.entries(was.hands).filter(([player]) => !find(gone, player));
  return { id, number, round: { ...was, hands: Object.fromEntries(hands) } };
}

/**
 * @param {Undone[]} undone The last is the next to come back.
 * @param {MatchRecord} before @param {MatchRecord} after
 * @param {Change[]} held A round that waits for an answer is off the sheet, but not undone.
 */
export function tracked(undone, before, after, held) {
  const stack = [...undone];
  const shared = before.rounds.findLastIndex(({ id }) => find(after.rounds, id)) + 1;
  for (let number = before.rounds.length; number > shared; number--)
    if (!find(held, before.rounds[number - 1].id)) stack.push(undoneAt(before, number));
  const known = after.rounds.findLastIndex(({ id }) => find(before.rounds, id)) + 1;
  for (const round of after.rounds.slice(known)) {
    const itself = find(stack, round.id);
    const spent = itself ?? stack.findLast((each) => isLine(each.round) === isLine(round));
    if (spent) stack.splice(stack.indexOf(spent), 1);
  }
  return stack.filter(({ id }) => !find(after.rounds, id));
}

/** Those who left after the round that is about to be entered again, and so have a hand in it. @param {Kept} kept @param {Card} sheet */
export function recalled({ undone = [] }, { players, rounds }) {
  const round = undone.findLast((each) => !isLine(each.round))?.round;
  return players
    .filter(({ id, out_reason, left_after_round }) => {
      const hasJustLeft = out_reason === "left" && left_after_round === rounds.length;
      return hasJustLeft && round && hasPointsFor(round, id);
    })
    .map(({ id }) => id);
}
