// The picture's chart. Like the page's, it runs left to right in every language.

import { ticks } from "../widgets/chart.js";
import { COLOURS, seatColour, WIDTH } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {{row: SummaryRow, x: number, y: number}} End */

const MARGIN = { top: 52, right: 52, bottom: 36, left: 52 };
const TOKEN_RADIUS = 10;
const TOKEN_GAP = 21;
const AXIS = { size: 12, colour: COLOURS.onFeltMuted, figure: true };

/** Tall enough for every line's initial. @param {SummaryChart} chart */
export const chartHeight = ({ lines }) =>
  Math.max(250, MARGIN.top + MARGIN.bottom + (lines.length - 1) * TOKEN_GAP);

/** Move initials apart where they would overlap. @param {End[]} ends @param {number} top @param {number} bottom */
function spread(ends, top, bottom) {
  const beside = (/** @type {number} */ index) =>
    ends
      .slice(0, index)
      .filter(({ x }) => Math.abs(x - ends[index].x) < TOKEN_GAP)
      .map(({ y }) => y);
  ends.sort((a, b) => b.y - a.y);
  for (const [index, end] of ends.entries())
    end.y = Math.min(end.y, bottom, ...beside(index).map((y) => y - TOKEN_GAP));
  for (const [index, end] of ends.reverse().entries())
    end.y = Math.max(end.y, top, ...beside(index).map((y) => y + TOKEN_GAP));
  return ends;
}

/** @param {number[]} values @param {number} from @param {number} to */
function scale(values, from, to) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const at = (/** @type {number} */ value) => from + ((to - from) * (value - low)) / (high - low);
  return { low, high, at };
}

/** @param {Pen} pen @param {SummaryChart} chart @param {number} inset @param {number} start */
export function drawChart(pen, chart, inset, start) {
  const { caption, lines, range, limit, labels } = chart;
  const height = chartHeight(chart);
  const [left, right] = [inset + MARGIN.left, WIDTH - inset - MARGIN.right];
  const [top, bottom] = [start + MARGIN.top, start + height - MARGIN.bottom];
  const all = lines.flatMap(({ points }) => points);
  const xs = scale(
    all.map(({ x }) => x),
    left,
    right,
  );
  const ys = scale([...range, ...all.map(({ y }) => y)], bottom, top);
  const level = (/** @type {number} */ y) => [left, right].map((x) => ({ x, y: ys.at(y) }));

  pen.box([inset, start, WIDTH - 2 * inset, height], 18, "#07281f");
  pen.write(caption, pen.across(inset + 18), start + 24, {
    size: 14,
    weight: 600,
    colour: COLOURS.onFeltMuted,
  });
  for (const y of ticks(ys.low, ys.high, 5)) {
    pen.line(level(y), "#ffffff1c", 1);
    pen.write(String(y), left - 10, ys.at(y), { ...AXIS, align: "right" });
  }
  for (const { x, label } of labels)
    pen.write(label, xs.at(x), bottom + 19, { ...AXIS, figure: false, align: "center" });
  if (limit) {
    const colour = "#ffa094";
    pen.line(level(limit.y), colour, 1.5, [5, 6]);
    pen.write(limit.label, left + 2, ys.at(limit.y) + 12, {
      size: 12,
      weight: 600,
      colour,
      align: "left",
    });
  }

  // The winner's line goes on last, over the others.
  const ends = [...lines].reverse().map(({ row, points }) => {
    const placed = points.map(({ x, y }) => ({ x: xs.at(x), y: ys.at(y) }));
    if (row.won) pen.line(placed, `${COLOURS.deep}b0`, 8);
    pen.line(placed, seatColour(row.seat), row.won ? 4.5 : lines.length > 8 ? 1.75 : 2.5);
    return { row, ...placed[placed.length - 1] };
  });
  for (const { row, x, y } of spread(ends, top, bottom))
    pen.token(row, x + TOKEN_GAP, y, TOKEN_RADIUS);
}
