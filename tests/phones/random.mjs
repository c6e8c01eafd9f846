import { createHash } from "node:crypto";

/** JavaScript's own generator takes no seed. */
export function seeded(seed) {
  let state = createHash("md5").update(String(seed)).digest().readBigUInt64BE();
  // Knuth's linear congruential generator, of which only the high bits are any good.
  const below = (bound) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % (bound || 1);
  };
  const shuffled = (items) =>
    items
      .map((item) => [below(1e9), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const id = () =>
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => below(16).toString(16));
  return { below, shuffled, id, pick: (items) => items[below(items.length)] };
}
