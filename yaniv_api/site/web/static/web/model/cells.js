// A correction changes only the cells that its author changed, so two phones' can both stand.

/** @typedef {Record<string, string | number | null>} Cells */

/** @param {Played} round @returns {Cells[]} */
const cellsOf = ({ caller, note, hands, adjustments }) => [{ caller, note }, hands, adjustments];

/** @param {Cells} mine @param {Cells} was */
const changedIn = (mine, was) =>
  Object.keys({ ...was, ...mine }).filter((cell) => mine[cell] !== was[cell]);

/** Whether both changed one cell, each in its own way. @param {{round: Played, was: Played}} correction @param {Played} theirs */
export function clashes({ round, was }, theirs) {
  const [old, other] = [cellsOf(was), cellsOf(theirs)];
  return cellsOf(round).some((mine, part) =>
    changedIn(mine, old[part]).some(
      (cell) => ![mine[cell], old[part][cell]].includes(other[part][cell]),
    ),
  );
}

/** Their round, with the cells that the correction changed. @param {{round: Played, was: Played}} correction @param {Played} theirs @returns {Played} */
export function laidOver({ round, was }, theirs) {
  const [old, other] = [cellsOf(was), cellsOf(theirs)];
  const [call, hands, adjustments] = cellsOf(round).map((mine, part) => {
    const own = changedIn(mine, old[part]).map((cell) => [cell, mine[cell]]);
    const all = Object.entries({ ...other[part], ...Object.fromEntries(own) });
    return Object.fromEntries(all.filter(([, value]) => value !== undefined));
  });
  const sat_out = [...new Set([...theirs.sat_out, ...round.sat_out])].filter(
    (id) => !(id in hands),
  );
  return { caller: call.caller, note: call.note, hands, sat_out, adjustments };
}
