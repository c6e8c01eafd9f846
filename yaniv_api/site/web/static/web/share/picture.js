// A result as a picture: the winner on the felt, the places on paper, and the chart below.

import { t } from "../lib/i18n.js";
import { dotted } from "./message.js";
import { COLOURS, Pen, WIDTH } from "./pen.js";
import { chartHeight, drawChart } from "./plot.js";

const INSET = 24;
const INNER = WIDTH - 2 * INSET;
const GAP = 16;
const HEADLINE_TOP = 146;
const HEADLINE_SIZES = [44, 38, 32];
const MOST_IN_ONE_COLUMN = 8;
const CROWN = "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z";
const HEART = "M12 21C5 15 2.5 12 2.5 8.5a5 5 0 0 1 9.5-2 5 5 0 0 1 9.5 2C21.5 12 19 15 12 21z";
const SPADE =
  "M12 2c7 6 9 8 9 11a4.5 4.5 0 0 1-8 2.8l1.5 6.2h-5l1.5-6.2A4.5 4.5 0 0 1 3 13c0-3 2-5 9-11z";
const HEADLINE = { weight: 700, display: true, colour: COLOURS.gold, room: INNER };

/** One line as large as fits, or else two of about the same length. @param {Pen} pen @param {string} headline */
function setHeadline(pen, headline) {
  const width = (/** @type {string} */ text, /** @type {number} */ size) =>
    pen.measure(text, { ...HEADLINE, size });
  const size = HEADLINE_SIZES.find((each) => width(headline, each) <= INNER);
  if (size) return { size, lines: [headline] };
  // Never inside an isolated name, whose direction would then be lost.
  const words =
    headline.match(
      /\u2068[^\u2069]*\u2069|[\p{Script=Han}\p{Script=Katakana}ー]+|[^\u2068\s\p{Script=Han}]+|\s/gu,
    ) ?? [];
  const splits = words.map((_, at) => [
    words.slice(0, at).join("").trim(),
    words.slice(at).join("").trim(),
  ]);
  const widest = (/** @type {string[]} */ lines) =>
    Math.max(...lines.map((line) => width(line, 1000))) / 1000;
  const [lines] = splits.sort((a, b) => widest(a) - widest(b));
  return {
    size: Math.max(18, Math.min(32, Math.floor(INNER / widest(lines)) - 1)),
    lines: lines.filter(Boolean),
  };
}

/** Lit by flat rings. A gradient is dithered, which makes the file several times the size. @param {Pen} pen @param {number} height */
function drawFelt(pen, height) {
  pen.box([0, 0, WIDTH, height], 0, COLOURS.deep);
  for (let radius = 620; radius > 0; radius -= 70)
    pen.box([WIDTH / 2 - radius, 84 - radius, 2 * radius, 2 * radius], radius, `${COLOURS.felt}30`);
}

/** Three cards, fanned. The front one wears the crown if anyone has earned it. @param {Pen} pen @param {boolean} decided */
function drawCards(pen, decided) {
  const { context } = pen;
  const cards = [
    { turn: -0.36, face: COLOURS.paper, pip: SPADE, colour: COLOURS.ink },
    { turn: 0.36, face: COLOURS.paper, pip: HEART, colour: COLOURS.red },
    { turn: 0, face: COLOURS.gold, pip: decided ? CROWN : SPADE, colour: COLOURS.deep },
  ];
  for (const { turn, face, pip, colour } of cards) {
    context.save();
    context.translate(WIDTH / 2, 172);
    context.rotate(turn);
    [context.shadowColor, context.shadowBlur, context.shadowOffsetY] = ["#0007", 18, 5];
    pen.box([-27, -130, 54, 76], 7, face);
    context.shadowColor = "transparent";
    pen.shape(pip, turn * 22, turn ? -103 : -92, turn ? 22 : 36, colour);
    context.restore();
  }
}

/** @param {Pen} pen @param {SummaryRow} row @param {{start: number, width: number, y: number, tight: boolean}} cell */
function drawRow(pen, row, { start, width, y, tight }) {
  const { place, name, figure, note, won } = row;
  const [size, radius, edge] = tight ? [16, 12, 12] : [22, 16, 20];
  const [nameStart, end] = [start + edge + 3.9 * radius + 6, start + width - edge];
  const figures = { size: size + (tight ? 2 : 5), weight: 700, figure: true };
  const room = end - nameStart - pen.measure(figure, figures) - 10;
  pen.write(String(place), pen.across(start + edge + radius / 2), y + 1, {
    size: size - 3,
    weight: 700,
    display: true,
    colour: COLOURS.muted,
    align: "center",
  });
  pen.token(row, pen.across(start + edge + 2.6 * radius), y, radius);
  const lettering = { size, weight: won ? 700 : 600, room };
  // A long name gives up some of its size before any of its letters.
  lettering.size *= Math.max(0.75, Math.min(1, (room - 2) / pen.measure(name, lettering)));
  pen.writeName(name, pen.across(nameStart), note ? y - size * 0.36 : y + 1, lettering);
  if (note)
    pen.write(note, pen.across(nameStart), y + size * 0.66, {
      size: tight ? 11 : 13,
      colour: COLOURS.muted,
      room,
    });
  pen.write(figure, pen.across(end), y + 1, { ...figures, align: "end" });
}

/** @param {SummaryRow[]} rows */
function grid(rows) {
  const tight = rows.length > MOST_IN_ONE_COLUMN;
  const depth = Math.ceil(rows.length / (tight ? 2 : 1));
  const step = tight ? 44 : 56;
  return { tight, depth, step, width: tight ? INNER / 2 : INNER, height: depth * step };
}

/** @param {Pen} pen @param {SummaryRow[]} rows @param {number} top */
function drawPlaces(pen, rows, top) {
  const { tight, depth, step, width, height } = grid(rows);
  const { context } = pen;
  context.save();
  pen.box([INSET, top, INNER, height], 18, COLOURS.paper);
  context.clip();
  for (const [index, row] of rows.entries()) {
    const [start, y] = [INSET + Math.floor(index / depth) * width, top + (index % depth) * step];
    const left = Math.min(pen.across(start), pen.across(start + width));
    if (row.won) pen.box([left, y, width, step], 0, COLOURS.wash);
    if (index % depth) pen.box([left, y, width, 1], 0, COLOURS.line);
    drawRow(pen, row, { start, width, y: y + step / 2, tight });
  }
  if (tight) pen.box([WIDTH / 2, top, 1, height], 0, COLOURS.line);
  context.restore();
}

/** @param {Summary} summary */
export function pictureOf({ headline, title, date, facts, decided, rows, footnote, chart }) {
  const pen = new Pen();
  const { size, lines } = setHeadline(pen, headline);
  const leading = Math.round(size * 1.25);
  const titleTop = HEADLINE_TOP + lines.length * leading;
  const factsTop = titleTop + (title ? 32 : 0);
  const placesTop = factsTop + 46;
  const chartTop = placesTop + grid(rows).height + GAP + (footnote ? 24 : 0);
  const height = chartTop + (chart ? chartHeight(chart) : -GAP) + INSET;
  const quiet = { size: 15, colour: COLOURS.onFeltMuted };
  /** @type {{align: CanvasTextAlign, room: number}} */
  const centred = { align: "center", room: INNER };

  pen.resize(height);
  drawFelt(pen, height);
  pen.write(t("core.yaniv"), pen.across(INSET + 2), 38, {
    size: 24,
    weight: 700,
    display: true,
    colour: COLOURS.onFelt,
  });
  pen.write(date, pen.across(WIDTH - INSET - 2), 38, { ...quiet, align: "end" });
  drawCards(pen, decided);
  for (const [index, line] of lines.entries())
    pen.write(line, WIDTH / 2, HEADLINE_TOP + (index + 0.5) * leading, {
      ...HEADLINE,
      ...centred,
      size,
    });
  pen.writeName(title, WIDTH / 2, titleTop + 16, {
    ...centred,
    size: 21,
    weight: 600,
    colour: COLOURS.onFelt,
  });
  pen.write(dotted(facts), WIDTH / 2, factsTop + 15, { ...quiet, ...centred });
  drawPlaces(pen, rows, placesTop);
  pen.write(footnote, WIDTH / 2, chartTop - 20, { ...quiet, ...centred });
  if (chart) drawChart(pen, chart, INSET, chartTop);
  return pen.canvas;
}
