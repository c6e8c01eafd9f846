// A playing card, drawn on a 100 by 140 grid. `--card-width` sizes it.

import { svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** Each is 20 wide, around the origin. @type {Record<string, string>} */
const SUITS = {
  S: "M0-10C3-5 9-2 9 3c0 5-6 6-8 2 0 2 1 4 3 5h-8c2-1 3-3 3-5-2 4-8 3-8-2 0-5 6-8 9-13",
  H: "M0 10C-3 5-9.5 1-9.5-4c0-6 8-7 9.5-1 1.5-6 9.5-5 9.5 1C9.5 1 3 5 0 10",
  D: "M0-10.5Q3-5 8 0 3 5 0 10.5-3 5-8 0-3-5 0-10.5",
  C: "M-2.5-1.5a4.6 4.6 0 1 1 5 0A4.6 4.6 0 1 1 1 4.5Q1 8 4 10h-8q3-2 3-5.5a4.6 4.6 0 1 1-1.5-6",
};
/** @type {Record<string, string>} */
const HEADWEAR = {
  J: "M37 64q-2-16 14-15l11-9q1 8-3 12 5 4 4 12z",
  Q: "M38 64l-4-14q7 6 9-4 4 5 7-6 3 11 7 6 2 10 9 4l-4 14z",
  K: "M37 64l-2-20 9 8 6-13 6 13 9-8-2 20z",
  JK: "M34 88Q34 68 22 72q8-18 22 0-2-16 6-26 8 10 6 26 14-18 22 0-12-4-12 16z",
};
/** The heights of the pips in the side columns, then in the middle one. @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[32, 57, 83, 108], [70]],
  10: [
    [32, 60, 80, 108],
    [46, 94],
  ],
};

/** @param {string} code Such as "10H" or "JK". */
const parts = (code) => (code === "JK" ? ["JK", ""] : [code.slice(0, -1), code.slice(-1)]);

/** "7 of hearts", in the user's language. @param {string} code */
export function cardName(code) {
  const [rank, suit] = parts(code);
  const name = Number(rank) ? rank : t(`core.rank.${rank}`);
  return suit ? t("core.card", { rank: name, suit: t(`core.suit.${suit}`) }) : name;
}

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
const pip = (suit, x, y, scale) =>
  svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${scale})` });

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank === "A") return pip(suit, 50, 70, 2.1);
  if (rank in PIPS) {
    const [sides, centre] = PIPS[rank];
    const places = [
      ...sides.flatMap((y) => [
        [40, y],
        [60, y],
      ]),
      ...centre.map((y) => [50, y]),
    ];
    return places.map(([x, y]) =>
      pip(suit, x, y, (sides.length > 3 ? 0.72 : 0.88) * (y > 70 ? -1 : 1)),
    );
  }
  const hat = svg("path", { class: "card-gold", d: HEADWEAR[rank] });
  if (!suit)
    return [
      hat,
      [
        [22, 75],
        [50, 44],
        [78, 75],
      ].map(([cx, cy]) => svg("circle", { cx, cy, r: 4 })),
    ];
  return [
    svg("rect", { class: "card-frame", x: 30, y: 30, width: 40, height: 80, rx: 5 }),
    hat,
    pip(suit, 50, 86, 1.3),
  ];
}

/** @param {string | null} code null for a card face down. */
export function playingCard(code) {
  const props = { viewBox: "0 0 100 140", role: "img" };
  if (!code)
    return svg("svg", {
      ...props,
      class: "playing-card face-down",
      "aria-label": t("core.face_down"),
    });
  const [rank, suit] = parts(code);
  const squeezed = rank === "10" && { textLength: 27, lengthAdjust: "spacingAndGlyphs" };
  /** @param {number} angle */
  const corner = (angle) =>
    svg(
      "g",
      { transform: `rotate(${angle} 50 70)` },
      svg("text", { x: 17, y: 30, ...squeezed }, suit ? rank : "★"),
      suit && pip(suit, 17, 46, 0.95),
    );
  return svg(
    "svg",
    {
      ...props,
      class: "playing-card",
      "data-suit": suit || "joker",
      "data-card": code,
      "aria-label": cardName(code),
    },
    corner(0),
    corner(180),
    middle(rank, suit),
  );
}
