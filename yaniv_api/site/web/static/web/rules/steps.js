// The game in pictures and a few sentences, under any rules.

import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { highestTotal, reductionsInForce, tieIsSafe } from "../model/rules.js";
import { playingCard } from "../widgets/card.js";
import { icon } from "../widgets/icons.js";

/** @param {string} codes Such as "4S JK 6S". "?" lies face down. @param {Child} caption @param {string} [kind] */
const example = (codes, caption, kind) =>
  h(
    "figure",
    { class: ["guide-example", kind] },
    h(
      "div",
      { class: "guide-cards" },
      codes.split(" ").map((code) => playingCard(code === "?" ? null : code)),
    ),
    h("figcaption", null, caption),
  );

/** @param {string} title @param {Child} pictures @param {Child[]} paragraphs */
const step = (title, pictures, ...paragraphs) =>
  h(
    "li",
    { class: "panel guide-step" },
    h("h2", null, title),
    pictures && h("div", { class: "felt guide-pictures" }, pictures),
    paragraphs.map((text) => text && h("p", null, text)),
  );

/** @param {string} text */
const sum = (text) => h("b", { dir: "ltr" }, text);

/** @param {Rules} rules */
function values({ hand_size, face_cards, jokers }) {
  const pictures = [
    jokers > 0 && example("JK", sum("0")),
    example("AH", sum("1")),
    example("7C", sum("7")),
    example("JS QD KC", face_cards === "ranked" ? sum("11, 12, 13") : t("rules.ten_each")),
  ];
  return step(
    t("rules.values"),
    pictures,
    t("rules.values_text", { count: hand_size }),
    jokers > 0 && t("rules.joker_value"),
  );
}

/** @param {Rules} rules */
function discarding({ jokers, jokers_in_sets, min_run, ace_high, mixed_runs }) {
  const suited = jokers ? "4S JK 6S" : "4S 5S 6S";
  const runs = [
    mixed_runs ? "4S 5H 6C" : suited,
    min_run === 2 && "9D 10D",
    ace_high && "QH KH AH",
  ].flatMap((codes) => (codes ? example(codes, t("rules.run")) : []));
  const wild = jokers_in_sets ? t("rules.jokers_anywhere") : t("rules.jokers_in_runs");
  return step(
    t("rules.discard"),
    [example("KD", t("rules.single")), example("8H 8S", t("rules.set")), runs],
    t(mixed_runs ? "rules.discard_mixed" : "rules.discard_text", { count: min_run }),
    t(ace_high ? "rules.ace_high" : "rules.ace_low"),
    jokers > 0 && [wild, min_run === 2 && [" ", t("rules.no_joker_in_two")]],
  );
}

/** @param {Rules} rules */
const drawing = ({ take_any_from_set, take_after_group, slapdown, empty_stock }) =>
  step(
    t("rules.draw"),
    [example("?", t("rules.stock")), example("3D 4D 5D", t("rules.ends"), "guide-ends")],
    t("rules.draw_text"),
    take_after_group && t("rules.take_after_group"),
    take_any_from_set && t("rules.take_any"),
    slapdown && t("rules.slapdown"),
    empty_stock === "end_round" && t("rules.stock_ends_round"),
  );

/** Hands for the pictures, from the highest: one that calls, and one that catches it. */
const CALLS = [
  { hand: 4, cards: "AH 3S", lower: 3, lowerCards: "AC 2D" },
  { hand: 2, cards: "AH AS", lower: 1, lowerCards: "AC" },
  { hand: 1, cards: "AH", lower: 1, lowerCards: "AC" },
  { hand: 0, cards: "JK", lower: 0, lowerCards: "JK" },
];

/** One that this table allows, if there is any. @param {Rules} rules */
const callFor = ({ yaniv_max, jokers }) =>
  CALLS.find(({ hand }) => hand <= yaniv_max && (hand || jokers));

/** @param {Rules} rules */
function calling(rules) {
  const call = callFor(rules);
  const pictures = call && [
    example(call.cards, [h("span", { class: "badge gold" }, t("core.yaniv_call")), sum("+0")]),
    example("2C 10H", [t("rules.holds", { hand: 12 }), sum("+12")]),
  ];
  return step(t("rules.call"), pictures, t("rules.call_text", { most: rules.yaniv_max }));
}

/** @param {Rules} rules */
function assaf(rules) {
  const { assaf_penalty: penalty, assaf_adds_hand, zero_on_assaf } = rules;
  const [call, spares] = [callFor(rules), zero_on_assaf !== "nobody"];
  const caught = h("span", { class: "badge bad" }, t("core.assaf_call"));
  const isCaught = call && (call.lower < call.hand || !tieIsSafe(rules));
  const pictures = isCaught && [
    example(call.cards, [
      caught,
      sum(assaf_adds_hand ? `${call.hand} + ${penalty}` : `+${penalty}`),
    ]),
    example(call.lowerCards, [
      t("rules.holds", { hand: call.lower }),
      sum(`+${spares ? 0 : call.lower}`),
    ]),
  ];
  return step(
    t("rules.assaf"),
    pictures,
    t(`rules.tie.${rules.tie}`),
    [
      t(assaf_adds_hand ? "rules.assaf_text" : "rules.assaf_flat", { penalty }),
      spares && [" ", t(`rules.zero.${zero_on_assaf}`)],
    ],
    t("rules.next_starter"),
  );
}

/** @param {Rules} rules */
function winning(rules) {
  const { limit, ending, max_rounds, third_yaniv_bonus: bonus } = rules;
  const drops = reductionsInForce(rules);
  const firstOut = Math.max(highestTotal(rules), ...drops.map(({ at }) => at)) + 1;
  const total = (/** @type {Child} */ figures, /** @type {string} */ words, kind = "good") =>
    h("div", { class: "guide-total" }, figures, h("span", { class: ["badge", kind] }, words));
  const pictures = [
    drops.map(({ at, to }) => total(sum(`${at}→${to}`), t("rules.exactly", { at }))),
    ending !== "open" && total(sum(`${firstOut}`), t("core.out"), "bad"),
  ];
  return step(
    t("rules.win"),
    pictures,
    drops.length > 0 && t("rules.drop_text", { totals: listOf(drops.map(({ at }) => `${at}`)) }),
    bonus > 0 && t("rules.bonus", { bonus }),
    t(firstOut === limit ? `rules.reach.${ending}` : `rules.ending.${ending}`, { limit }),
    max_rounds && t("rules.max_rounds", { count: max_rounds }),
  );
}

/** @param {Rules} rules */
export const tips = ({ jokers }) =>
  h(
    "section",
    { class: "stack guide-tips" },
    h("h2", null, t("rules.tips")),
    h(
      "ul",
      { class: "stack" },
      [
        t("rules.tip_high"),
        jokers ? t("rules.tip_match") : t("rules.tip_match_plain"),
        t("rules.tip_count"),
      ].map((tip) => h("li", null, icon("check"), tip)),
    ),
  );

/** @param {Rules} rules */
export const steps = (rules) =>
  h(
    "ol",
    { class: "guide-steps" },
    [values, discarding, drawing, calling, assaf, winning].map((each) => each(rules)),
  );
