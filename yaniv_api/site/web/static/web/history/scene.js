// The table at one position of a replay, with every hand face up.

import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { cardName, playingCard } from "../widgets/card.js";
import { icon } from "../widgets/icons.js";
import { namesOf, playerTag } from "../widgets/seats.js";
import { signs } from "../widgets/signs.js";
import { verdict } from "../widgets/verdict.js";

/** @param {string[]} cards */
export const spoken = (cards) => listOf(cards.map(cardName));

/** @param {Replay} replay @param {Frame} frame @param {(cards: string[]) => string} [name] */
export function narrate({ players }, { round, step }, name = signs) {
  const { type, seat, discard, draw, drawn, slapped, new_stock, played_by, table } = step;
  const who = namesOf(players, [seat ?? round.starter]);
  const hand = table.hand_totals[seat ?? 0] ?? 0;
  const cards = { discard: name(discard ?? []), drawn: name(drawn ? [drawn] : []) };
  const what = type === "turn" ? `turn_${draw === "stock" ? "stock" : "taken"}` : type;
  return [
    t(`history.step.${what}`, { name: who, hand, ...cards }),
    slapped && t("history.step.slapped"),
    type === "turn" && new_stock && t("history.step.reshuffled"),
    (played_by === "timeout" || played_by === "autoplay") && t(`history.step.${played_by}`),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {string[]} cards @param {number} marked The index of one to stand out, or -1. */
const spread = (cards, marked = -1) =>
  h(
    "span",
    { class: "replay-cards", dir: "ltr" },
    cards.map((card, index) =>
      h("span", { class: index === marked && "marked" }, playingCard(card)),
    ),
  );

/** @param {string} label @param {Child} cards @param {string} [kind] */
const pile = (label, cards, kind) =>
  h("div", { class: ["replay-pile", kind] }, cards, h("small", null, label));

/** The stock, what the mover could have taken, and what lies there now. @param {Frame} frame */
function piles({ round, move, step }) {
  const { type, draw, table } = step;
  const before = type === "turn" ? round.steps[move - 1].table.discard : null;
  const stock = h(
    "span",
    { class: "replay-cards" },
    h("span", { class: draw === "stock" && "marked" }, playingCard(null)),
  );
  return h(
    "div",
    { class: "replay-piles" },
    pile(t("history.stock", { count: table.stock_count }), stock),
    before && pile(t("history.on_offer"), spread(before, before.indexOf(draw ?? "")), "offered"),
    pile(t("history.discard"), spread(table.discard), "laid"),
  );
}

/** The round's result, once its last step has been played. @param {Frame} frame */
const resultAt = ({ round, move }) => (move === round.steps.length - 1 ? round.result : null);

/** @param {Replay} replay @param {Frame} frame */
const isEnd = ({ rounds }, { step }) => step === rounds.at(-1)?.steps.at(-1);

/** @param {Replay} replay @param {Frame} frame @param {SheetPlayer} player */
function seatAt(replay, frame, player) {
  const [{ seat }, { round, step }] = [player, frame];
  const [hand, handTotal] = [step.table.hands[seat], step.table.hand_totals[seat]];
  const moved = seat === (step.type === "deal" ? round.starter : step.seat);
  const result = hand && resultAt(frame)?.results[seat];
  const drawn = moved && !step.slapped ? step.drawn : null;
  const canCall = handTotal !== null && handTotal <= replay.rules.yaniv_max;
  return h(
    "li",
    { class: ["replay-seat", !hand && "out"], "data-seat": seat, "aria-current": moved || null },
    h(
      "span",
      { class: "replay-who" },
      playerTag(player),
      isEnd(replay, frame) && replay.winners.includes(seat) && icon("crown"),
      result && h("b", null, h("span", { dir: "ltr" }, `+${result.points}`)),
    ),
    hand
      ? spread(hand, hand.lastIndexOf(drawn ?? ""))
      : h("span", { class: "badge" }, t(player.out_reason === "left" ? "core.left" : "core.out")),
    h(
      "span",
      { class: "replay-figures" },
      hand &&
        h(
          "b",
          { class: ["replay-hand-total", canCall && "low"] },
          h("span", { class: "visually-hidden" }, t("history.hand"), " "),
          handTotal,
        ),
      h("small", null, t("history.total", { total: result ? result.total : round.totals[seat] })),
    ),
  );
}

/** @param {Replay} replay @param {Frame} frame */
export function centre(replay, frame) {
  const { players, winners, rules } = replay;
  const result = resultAt(frame);
  const won = t("core.wins", { count: winners.length, names: namesOf(players, winners) });
  return [
    result
      ? verdict(result, players, rules)
      : [piles(frame), h("p", { class: "replay-words" }, narrate(replay, frame))],
    isEnd(replay, frame) && winners.length > 0 && h("h2", null, won),
  ];
}

/** @param {Replay} replay @param {Frame} frame */
export const seats = (replay, frame) =>
  replay.players.map((player) => seatAt(replay, frame, player));
