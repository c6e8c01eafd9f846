// Who pays whom after one match. It mirrors the server, so that it needs no connection.

/** @typedef {{seat: number, total: number, took_part?: boolean}} Finisher */

/** Each player's gain, which is negative for a loss. @template {Finisher} P @param {Stake} stake @param {P[]} players @param {number[]} winners */
function winnings({ per, amount }, players, winners) {
  const played = players.filter(({ took_part }) => took_part !== false);
  const won = played.filter(({ seat }) => winners.includes(seat));
  const best = Math.min(...won.map(({ total }) => total));
  const owing = new Map(
    played
      .filter((player) => won.length && !won.includes(player))
      .map((player) => [player, amount * (per === "match" ? 1 : Math.max(player.total - best, 0))]),
  );
  const pot = [...owing.values()].reduce((sum, each) => sum + each, 0);
  const share = (/** @type {number} */ order) =>
    Math.floor(pot / won.length) + Number(order < pot % won.length);
  return [owing, new Map(won.map((player, order) => [player, share(order)]))];
}

/** @template {Finisher} P @param {{stake?: Stake | null, players: P[], winners: number[]}} match */
export function paymentsOf({ stake, players, winners }) {
  if (!stake) return [];
  const [owing, owed] = winnings(stake, players, winners);
  /** @param {Map<P, number>} side @param {number} [amount] By default the largest. */
  const holder = (side, amount = Math.max(...side.values())) =>
    [...side.keys()].find((player) => amount > 0 && side.get(player) === amount);
  const payments = [];
  for (;;) {
    // One that clears two people comes first.
    const exact = [...owing].find(([, amount]) => holder(owed, amount));
    const [from, to] = [exact?.[0] ?? holder(owing), holder(owed, exact?.[1])];
    if (!from || !to) return payments;
    const [debt = 0, credit = 0] = [owing.get(from), owed.get(to)];
    const amount = Math.min(debt, credit);
    payments.push({ from, to, currency: stake.currency, amount });
    owing.set(from, debt - amount);
    owed.set(to, credit - amount);
  }
}

/** As ISO 4217 has them, which a browser does not always follow. The rest have two. */
const DECIMALS = {
  0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
  3: "BHD IQD JOD KWD LYD OMR TND",
  4: "CLF UYW",
};

/** @param {string} currency */
export const decimalsOf = (currency) =>
  Number(Object.entries(DECIMALS).find(([, codes]) => codes.includes(currency))?.[0] ?? 2);
