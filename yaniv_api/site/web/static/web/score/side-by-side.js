// This phone's rounds beside those that another phone entered meanwhile.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { lineUp, orderToAsk, settle, suggestion } from "../model/rivals.js";
import { form, segmented } from "../widgets/controls.js";
import { ignoreDoubleTap } from "./rounds.js";

/** What has been chosen so far, by row, which outlives a redraw. @type {Map<string, Choice>} */
const chosen = new Map();
/** Likewise, by the first row. @type {Map<string, Order>} */
const ordered = new Map();

/** @param {Pair} row */
const keyOf = ({ mine, theirs }) => `${mine?.key} ${theirs?.id}`;

/** @param {Pair} row */
const choiceIn = (row) => chosen.get(keyOf(row)) ?? suggestion(row);

/** A round's hands, with those that differ from `other` marked. @param {Card} sheet @param {Played | undefined} round @param {Played} [other] */
function hands({ players, seating }, round, other = round) {
  if (!round) return h("td", { class: "muted" }, "–");
  /** @param {Played} played @param {string} id */
  const figures = ({ caller, hands, adjustments }, id) =>
    [
      id === caller && t("score.called"),
      hands[id],
      id in adjustments && `${adjustments[id] < 0 ? "−" : "+"}${Math.abs(adjustments[id])}`,
    ].filter((part) => part || part === 0);
  const lines = seating.flatMap((seat) => {
    const { id, name } = players[seat];
    const own = figures(round, id);
    const differs = own.join() !== figures(other ?? round, id).join();
    const parts = own.map((part) => [" ", h("b", { dir: "auto" }, part)]);
    return own.length ? h("li", { class: differs && "differs" }, h("bdi", null, name), parts) : [];
  });
  return h("td", null, h("ul", null, lines), round.note && h("small", { dir: "auto" }, round.note));
}

/** @param {Card} sheet @param {{theirs?: Played, mine?: Played, below?: Child}[]} rows */
export const sideBySide = (sheet, rows) =>
  h(
    "table",
    { class: "side-by-side" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        [t("score.theirs"), t("score.mine")].map((side) => h("th", { scope: "col" }, side)),
      ),
    ),
    rows.map(({ theirs, mine, below }) =>
      h(
        "tbody",
        null,
        h("tr", null, hands(sheet, theirs, mine), hands(sheet, mine, theirs)),
        below && h("tr", null, h("td", { colspan: 2 }, below)),
      ),
    ),
  );

/** @param {Pair} row @returns {[Choice, string][]} */
function options({ theirs, equal }) {
  if (equal)
    return [
      ["theirs", t("score.count_once")],
      ["both", t("score.count_twice")],
    ];
  if (!theirs)
    return [
      ["theirs", t("score.drop")],
      ["mine", t("score.add_it")],
    ];
  return [
    ["theirs", t("score.keep_theirs")],
    ["both", t("score.keep_both")],
    ["mine", t("score.keep_mine")],
  ];
}

/** Null until each row has its choice. @param {Pair[]} rows @returns {Record<string, Choice> | null} */
function choicesIn(rows) {
  const choices = rows.flatMap((row) => (row.mine ? [[row.mine.id, choiceIn(row)]] : []));
  return choices.every(([, choice]) => choice) ? Object.fromEntries(choices) : null;
}

/** Null if there is nothing to ask. @param {Kept} kept @param {Pair[]} rows */
function orderOf(kept, rows) {
  const choices = choicesIn(rows);
  const asked = choices && orderToAsk(kept, rows, choices);
  return asked && { chosen: ordered.get(keyOf(rows[0])) ?? asked.suggested };
}

/** @param {Kept} kept @param {Pair[]} rows */
function askForOrder(kept, rows) {
  const [order, label] = [orderOf(kept, rows), t("score.which_first")];
  /** @type {[Order, string][]} */
  const sides = [
    ["theirs", t("score.theirs_first")],
    ["mine", t("score.mine_first")],
  ];
  const choose = (/** @type {Order | undefined} */ side) =>
    side && ordered.set(keyOf(rows[0]), side);
  return order && [h("h3", null, label), segmented(label, sides, order.chosen, choose)];
}

/** @param {import("../model/ledger.js").Ledger} ledger @param {Card} sheet @param {AddRound} first */
export function askAboutRivals(ledger, sheet, first) {
  const rows = lineUp(ledger.kept, first);
  const order = h("div", { class: "stack rivals-order" }, askForOrder(ledger.kept, rows));
  const drawn = rows.map((row, index) => {
    /** @param {Choice | undefined} choice */
    function choose(choice) {
      if (choice) chosen.set(keyOf(row), choice);
      redraw(order, askForOrder(ledger.kept, rows));
    }
    const label = t("score.row", { number: index + 1 });
    const below = row.mine && segmented(label, options(row), choiceIn(row), choose);
    return { theirs: row.theirs, mine: row.mine?.round, below };
  });
  function submit() {
    const [choices, asked] = [choicesIn(rows), orderOf(ledger.kept, rows)];
    if (!choices) throw t("score.choose_each");
    if (asked && !asked.chosen) throw t("score.choose_order");
    chosen.clear();
    ordered.clear();
    ledger.amend((kept) => settle(kept, rows, choices, asked?.chosen ?? "theirs"));
    ignoreDoubleTap();
  }
  const isRepeat = rows.every(({ equal }) => equal);
  return [
    h("h2", null, isRepeat ? t("score.repeat_title") : t("score.rivals_title")),
    form([sideBySide(sheet, drawn), order], t("score.settle"), submit),
  ];
}
