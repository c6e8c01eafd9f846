// Rounds that two phones entered without knowing of each other: lining them up, and settling them.

import { isLine } from "./provisional.js";
import { plan, replace } from "./queue.js";
import { alike, sameScores } from "./record.js";

/**
 * Both lists as one, in the scorecard's order. Equal rounds share a row, and so do those that
 * fall at the same place, since one may be the other mistyped.
 * @param {Kept} kept @param {AddRound} first The one that was held. @returns {Pair[]}
 */
export function lineUp(kept, first) {
  const { record, held } = plan(kept);
  const adds = held.flatMap(({ change }) =>
    change.type === "add" && change.before === first.before ? change : [],
  );
  /** @type {Pair[]} */
  const rows = record.rounds
    .filter(({ id }) => adds.some(({ rivals }) => rivals.includes(id)))
    .map((theirs) => ({ theirs }));
  const rowOf = (/** @type {AddRound} */ add) => rows.findIndex(({ mine }) => mine === add);
  for (const matches of [sameScores, alike])
    for (const add of adds.filter((each) => rowOf(each) < 0)) {
      const twin = rows.find(({ mine, theirs }) => !mine && theirs && matches(theirs, add.round));
      if (twin) Object.assign(twin, { mine: add, equal: matches === sameScores });
    }
  for (const [index, add] of adds.entries()) {
    if (rowOf(add) >= 0) continue;
    const from = index ? rowOf(adds[index - 1]) + 1 : 0;
    const until = Math.min(
      rows.length,
      ...adds
        .slice(index)
        .map(rowOf)
        .filter((row) => row >= from),
    );
    const opposite = rows
      .slice(from, until)
      .find(({ mine, theirs }) => !mine && theirs && isLine(theirs) === isLine(add.round));
    if (opposite) opposite.mine = add;
    else rows.splice(until, 0, { mine: add });
  }
  return rows;
}

/** Equal rounds are likely one round, and one with no rival is new. A mismatch needs a person. @param {Pair} row @returns {Choice | undefined} */
export const suggestion = ({ theirs, equal }) => (equal ? "theirs" : theirs ? undefined : "mine");

/** @param {Kept} kept @param {Pair[]} rows As they were shown. @param {Record<string, Choice>} choices By the id of this phone's round. */
export function settle(kept, rows, choices) {
  const shown = rows.flatMap(({ theirs }) => theirs?.id ?? []);
  for (const [index, { mine, theirs }] of rows.entries()) {
    const add = kept.queue.find(({ key }) => key === mine?.key);
    if (add?.type !== "add") continue;
    const { key, round } = add;
    const twin = theirs && alike(theirs, round) ? [theirs.id] : [];
    const distinct = [...(add.distinct ?? []), ...twin];
    if (choices[add.id] === "theirs") replace(kept, key);
    else if (choices[add.id] === "mine" && theirs)
      replace(kept, key, {
        type: "correct",
        key,
        id: theirs.id,
        number: add.number,
        round,
        was: theirs,
        entered: true,
      });
    else {
      const before = rows.slice(index + 1).find((row) => row.theirs)?.theirs?.id ?? add.before;
      const rivals = add.rivals.filter((id) => !shown.includes(id));
      replace(kept, key, { ...add, before, rivals, distinct });
    }
  }
}
