// The lesson's two deals, under the standard rules. A test plays them on the server's engine.

/**
 * The learner has seat 0 and starts, and calls after the last turn. `asks` name the messages for
 * the discard and the draw, and the bot's turns have none.
 * @type {LessonDeal[]}
 */
export const DEALS = [
  {
    totals: [0, 0],
    hands: ["5C 5H 6S 8S KD", "3C 7D 9H 10D QS"],
    discard: "AH",
    turns: [
      { discard: "KD", draw: "AH", asks: ["highest", "low"] },
      { discard: "QS", drawn: "4D" },
      { discard: "5C 5H", drawn: "JK", asks: ["pair", "stock"] },
      { discard: "10D", drawn: "2C" },
      { discard: "6S JK 8S", drawn: "2D", asks: ["run", "draw"] },
      { discard: "9H", drawn: "6H" },
    ],
    call: "call",
  },
  {
    totals: [16, 41],
    hands: ["AC 8D 9D 10D JD", "2H QC QD QH QS"],
    discard: "3S",
    turns: [
      { discard: "8D 9D 10D JD", draw: "3S", asks: ["long_run", "low_again"] },
      { discard: "QC QD QH QS", drawn: "AD" },
    ],
    call: "risk",
  },
];
