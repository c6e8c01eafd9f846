// How a round was scored, in words and sums.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { namesOf, playerTag } from "./seats.js";

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** Whether a seat scored nothing because they were out already. @param {ScoredRound} round @param {Result} result */
export const wasOut = (round, { out, points, adjustment }) =>
  !round.counted || (out && !points && !adjustment);

/** Whether a round has a hand or an adjustment for a seat. @param {ScoredRound} round @param {number} seat */
export const hasFigure = ({ hand_totals, adjustments = [] }, seat) =>
  (hand_totals[seat] ?? adjustments[seat] ?? null) !== null;

/** @param {ScoredRound} round @param {Seated[]} players @param {Rules} rules */
function headline({ caller, hand_totals, assafers }, players, rules) {
  if (hand_totals.every((hand) => hand === null)) return [t("core.line"), null];
  if (caller === null) return [t("core.no_call"), t("core.no_call_detail")];
  const [name, hand] = [namesOf(players, [caller]), hand_totals[caller] ?? 0];
  if (!assafers.length) return [t("core.yaniv_call"), t("core.yaniv_detail", { name, hand })];
  const catchers = assafers.map((seat) =>
    t("core.holding", { name: namesOf(players, [seat]), hand: hand_totals[seat] ?? 0 }),
  );
  const cost = `${rules.assaf_adds_hand ? `${hand} + ` : "+"}${rules.assaf_penalty}`;
  return [
    [t("core.assaf_call"), " ", h("span", { dir: "ltr" }, cost)],
    t(rules.zero_on_assaf === "everyone" ? "core.assaf_alone" : "core.assaf_detail", {
      name,
      catchers: catchers.join(", "),
    }),
  ];
}

/** What befell a seat besides its points, as [kind, words]. @param {ScoredRound} round @param {Result} result */
function consequences(round, result) {
  const { seat, points, reduction, bonus, adjustment, total, out } = result;
  if (wasOut(round, result)) return [];
  const { caller, assafers, hand_totals: hands } = round;
  const spared = assafers.includes(seat) && !points && hands[seat];
  const ties = caller !== null && caller !== seat && !round.assaf && hands[seat] === hands[caller];
  return /** @type {string[][]} */ (
    [
      spared && ["good", t("core.spared")],
      ties && ["good", t("core.tie_scores", { points })],
      reduction && ["good", t("core.exactly", { ...reduction })],
      bonus && ["good", t("core.bonus", { bonus })],
      adjustment && adjustment > 0 && ["bad", t("core.penalty_of", { points: adjustment })],
      adjustment && adjustment < 0 && ["good", t("core.bonus_of", { points: -adjustment })],
      out && ["bad", t("core.out_on", { total })],
    ].filter(Boolean)
  );
}

/**
 * The call, its arithmetic, and each halving, bonus and elimination.
 * @param {ScoredRound & {label?: Child}} round @param {Seated[]} players @param {Rules} rules @param {Child[]} footer
 */
export function verdict(round, players, rules, ...footer) {
  const [title, detail] = headline(round, players, rules);
  const lines = round.results.flatMap((result) =>
    consequences(round, result).map(([kind, words]) =>
      h(
        "li",
        null,
        playerTag(players[result.seat]),
        " ",
        h("b", { class: ["badge", kind] }, words),
      ),
    ),
  );
  return h(
    "div",
    { class: ["verdict", round.assaf ? "assaf" : round.caller !== null && "yaniv"] },
    h(
      "div",
      { class: "verdict-call" },
      h("strong", null, title),
      " ",
      round.label && [h("small", { class: "verdict-round" }, round.label), " "],
      h("p", null, detail),
      round.note && h("p", { dir: "auto" }, round.note),
    ),
    lines.length > 0 && h("ul", null, lines),
    footer.length > 0 && h("div", { class: "verdict-foot" }, footer),
  );
}

/** One seat's sum, such as "66 + 4 + 30 = 100 → 50". @param {ScoredRound} round @param {Result} result @param {Rules} rules */
export function arithmetic(
  round,
  { seat, points, reduction, bonus, adjustment = 0, total },
  rules,
) {
  const hand = round.hand_totals[seat];
  const reached = reduction?.at ?? total + bonus - adjustment;
  const added =
    hand !== null && points > hand && rules.assaf_adds_hand ? [hand, points - hand] : [points];
  const terms = (/** @type {number[]} */ all) =>
    all.map((each) => ` ${each < 0 ? "−" : "+"} ${Math.abs(each)}`).join("");
  const [dealt, after] = [
    terms(hand === null ? [] : added),
    terms([-bonus, adjustment].filter(Boolean)),
  ];
  const sum = reduction
    ? `${dealt} = ${reduction.at} → ${reduction.to}${after && `${after} = ${total}`}`
    : `${dealt}${after} = ${total}`;
  return h("span", { class: "sum", dir: "ltr" }, reached - points, sum);
}
