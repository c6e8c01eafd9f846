// Rounds that two phones entered without knowing of each other: lining them up, and settling them.

import { isLine, score } from "./provisional.js";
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

/** The round that a row's own goes ahead of. It stays between those that are one on both phones. @param {Pair[]} rows @param {number} index @param {Record<string, Choice>} choices @param {Order} order */
function placeFor(rows, index, choices, order) {
  const isShared = (/** @type {Pair} */ { mine, theirs }) =>
    Boolean(mine && theirs && choices[mine.id] !== "both");
  const from = rows.slice(0, index).findLastIndex(isShared) + 1;
  const next =
    order === "mine"
      ? rows.slice(from).find((row) => row.theirs)
      : rows.slice(index).find(isShared);
  return next?.theirs?.id;
}

/**
 * @param {Kept} kept @param {Pair[]} rows As they were shown.
 * @param {Record<string, Choice>} choices By the id of this phone's round. @param {Order} order
 */
export function settle(kept, rows, choices, order) {
  const shown = rows.flatMap(({ theirs }) => theirs?.id ?? []);
  for (const [index, { mine, theirs }] of rows.entries()) {
    const add = kept.queue.find(({ key }) => key === mine?.key);
    if (add?.type !== "add") continue;
    const { key, round, number } = add;
    const twin = theirs && alike(theirs, round) ? theirs.id : undefined;
    if (choices[add.id] === "theirs") {
      replace(kept, key);
      handOn(kept, add.id, twin);
    } else if (choices[add.id] === "mine" && theirs) {
      const { id } = theirs;
      replace(kept, key, { type: "correct", key, id, number, round, was: theirs, entered: true });
      handOn(kept, add.id, id);
    } else {
      const before = placeFor(rows, index, choices, order) ?? add.before;
      const rivals = add.rivals.filter((id) => !shown.includes(id));
      const distinct = [...(add.distinct ?? []), ...(twin ? [twin] : [])];
      replace(kept, key, { ...add, before, rivals, distinct });
    }
  }
}

/** Later changes to this phone's round go to the one that stands for it, or else go with it. @param {Kept} kept @param {string} from @param {string} [to] */
function handOn(kept, from, to) {
  kept.queue = kept.queue.flatMap((change) => {
    if (change.id !== from) return change;
    return to ? { ...change, id: to } : [];
  });
}

/**
 * Null if there is only one order. It suggests one that the hands show, as when only the other
 * would have someone play after leaving, and any if the totals come to the same.
 * @param {Kept} kept @param {Pair[]} rows @param {Record<string, Choice>} choices
 * @returns {{suggested?: Order} | null}
 */
export function orderToAsk(kept, rows, choices) {
  const [theirs, mine] = /** @type {Order[]} */ (["theirs", "mine"]).map((order) => {
    const copy = structuredClone(kept);
    settle(copy, rows, choices, order);
    const { record, held } = plan(copy);
    const { players, warnings } = score(record);
    const totals = players.map(({ total, out }) => [total, out]).join();
    return { queue: JSON.stringify(copy.queue), doubts: held.length + warnings.length, totals };
  });
  if (theirs.queue === mine.queue) return null;
  if (theirs.doubts !== mine.doubts)
    return { suggested: mine.doubts < theirs.doubts ? "mine" : "theirs" };
  return theirs.totals === mine.totals ? { suggested: "theirs" } : {};
}
