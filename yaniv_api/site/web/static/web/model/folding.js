// Two unsent changes to one round, as one. It spares the user a question about a round that they
// have since corrected or undone.

import { identical } from "./record.js";

/** @param {Change} first @param {Change} then @returns {Change[] | null} */
function combined(first, then) {
  const fresh = { ...first, refusal: undefined };
  if (then.apart) return null;
  if (fresh.type === "delete")
    return then.type === "add" && identical(fresh.was, then.round) ? [] : null;
  if (fresh.type !== "add" && fresh.type !== "correct") return null;
  if (then.type === "correct") {
    const distinct = [...(fresh.distinct ?? []), ...(then.distinct ?? [])];
    return [{ ...fresh, round: then.round, distinct }];
  }
  if (then.type !== "delete") return null;
  const { key, apart } = fresh;
  return fresh.type === "add" ? [] : [{ ...then, key, apart, was: fresh.was }];
}

/** @param {Change[]} changes @returns {Change[]} */
export function folded(changes) {
  for (const [index, change] of changes.entries()) {
    const earlier = changes.findLastIndex(({ id }, at) => at < index && id === change.id);
    const both = earlier >= 0 && combined(changes[earlier], change);
    if (both) return folded(changes.toSpliced(index, 1).toSpliced(earlier, 1, ...both));
  }
  return changes;
}
