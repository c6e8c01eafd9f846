// Everyone's total after each round. It is drawn at its real size, so its text stays readable.

import { h, redraw, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dealtIn } from "../model/provisional.js";
import { atTable, initial, playerTag } from "./seats.js";

const MARGIN = { top: 16, right: 38, bottom: 24, left: 32 };
const LABEL_GAP = 20;
const MARKS = {
  assaf: "M0-7L7 0 0 7-7 0z",
  halving: "M-7-5H7L0 7z",
  out: "M-6-3l3-3 3 3 3-3 3 3-3 3 3 3-3 3-3-3-3 3-3-3 3-3z",
};

/** @typedef {{round: number, total: number, mark?: keyof typeof MARKS}} Point */

/** A halving is two points, so that its drop shows. @param {DrawnSheet} sheet @param {SheetPlayer} player */
export function course({ rounds }, { seat, starting_total, joined_after_round, left_after_round }) {
  /** @type {Point[]} */
  const points = [{ round: dealtIn(rounds, joined_after_round), total: starting_total }];
  for (const played of rounds.slice(joined_after_round, left_after_round ?? undefined)) {
    if (!played.counted) break;
    const round = dealtIn(rounds, played.number);
    const { reduction, total, out } = played.results[seat];
    const mark = played.assaf && played.caller === seat ? "assaf" : undefined;
    points.push({ round, total: reduction?.at ?? total, mark });
    if (reduction || out) points.push({ round, total, mark: out ? "out" : "halving" });
    if (out) break;
  }
  return points;
}

/** Round numbers from `low` to `high`, no more than about `count`. @param {number} low @param {number} high @param {number} count */
export function ticks(low, high, count) {
  const step =
    [1, 2, 5, 10, 25, 50, 100, 250, 500].find((each) => (high - low) / each <= count) ?? high - low;
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}

/** Each line's initial at its end, moved apart where they would overlap. @param {{player: Seated, x: number, y: number}[]} ends @param {number} floor */
export function endLabels(ends, floor) {
  const beside = (/** @type {{x: number}} */ end, /** @type {typeof ends} */ others) =>
    others.filter(({ x }) => Math.abs(x - end.x) < LABEL_GAP).map(({ y }) => y);
  // Up from the floor, then back down from the ceiling for any that went through it.
  ends.sort((a, b) => b.y - a.y);
  for (const [index, end] of ends.entries())
    end.y = Math.min(end.y, floor, ...beside(end, ends.slice(0, index)).map((y) => y - LABEL_GAP));
  return ends.reverse().map((end, index) => {
    end.y = Math.max(end.y, 10, ...beside(end, ends.slice(0, index)).map((y) => y + LABEL_GAP));
    return svg(
      "g",
      {
        class: "chart-end",
        "data-seat": end.player.seat,
        transform: `translate(${end.x + 20} ${end.y})`,
      },
      svg("circle", { r: 9.5 }),
      svg("text", { y: 4 }, initial(end.player.name)),
    );
  });
}

/** @param {DrawnSheet} sheet @param {number} width @param {number} height */
function plot(sheet, width, height) {
  const { limit, ending } = sheet.rules;
  const lines = atTable(sheet).map((player) => ({ player, points: course(sheet, player) }));
  const all = lines.flatMap((line) => line.points);
  const [low, high] = [
    Math.min(0, ...all.map((p) => p.total)),
    Math.max(ending === "open" ? 10 : limit, ...all.map((p) => p.total)),
  ];
  const last = Math.max(1, ...all.map((p) => p.round));
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = (/** @type {number} */ round) => MARGIN.left + ((right - MARGIN.left) * round) / last;
  const y = (/** @type {number} */ total) =>
    bottom - ((bottom - MARGIN.top) * (total - low)) / (high - low);
  const across = (/** @type {number} */ total) => `M${MARGIN.left} ${y(total)}H${right}`;

  const series = lines.map(({ player, points }) =>
    svg(
      "g",
      { "data-seat": player.seat },
      svg("polyline", {
        class: "chart-line",
        points: points.map((p) => `${x(p.round)},${y(p.total)}`).join(" "),
      }),
      points.map(
        ({ round, total, mark }) =>
          mark &&
          svg(
            "path",
            {
              class: "chart-mark",
              "data-mark": mark,
              d: MARKS[mark],
              transform: `translate(${x(round)} ${y(total)})`,
            },
            svg(
              "title",
              null,
              `${player.name}: ${t(`core.${mark}`)}, ${t("core.round", { number: round })}`,
            ),
          ),
      ),
    ),
  );
  const ends = lines.map(({ player, points }) => {
    const { round, total } = points[points.length - 1];
    return { player, x: x(round), y: y(total) };
  });
  return svg(
    "svg",
    { width, height, role: "img", "aria-label": t("core.chart_label") },
    ticks(low, high, 5).map((total) => [
      svg("path", { class: "chart-grid", d: across(total) }),
      svg("text", { x: MARGIN.left - 6, y: y(total) + 4, "text-anchor": "end" }, total),
    ]),
    ticks(1, last, width / 40).map((round) =>
      svg("text", { x: x(round), y: height - 4, "text-anchor": "middle" }, round),
    ),
    ending !== "open" && [
      svg("path", { class: "chart-limit", d: across(limit) }),
      svg(
        "text",
        { class: "chart-limit-label", x: MARGIN.left + 2, y: y(limit) - 5 },
        t("core.limit", { limit }),
      ),
    ],
    series,
    endLabels(ends, bottom),
  );
}

/** Room for so many lines, drawn again at each new size. @param {number} lines @param {(width: number, height: number) => Child} draw */
export function chartArea(lines, draw) {
  const tallEnough = `${(lines + 1) * LABEL_GAP}px`;
  const area = h("div", { class: "chart-area", style: { "min-height": tallEnough } });
  new ResizeObserver(([{ contentRect }], observer) => {
    if (!area.isConnected) observer.disconnect();
    else if (contentRect.width) redraw(area, draw(contentRect.width, contentRect.height));
  }).observe(area);
  return area;
}

/** @param {DrawnSheet} sheet */
export function totalsChart(sheet) {
  const area = chartArea(sheet.players.length, (width, height) => plot(sheet, width, height));
  const key = Object.entries(MARKS).map(([mark, d]) =>
    h(
      "span",
      { class: "chart-key" },
      svg("svg", { viewBox: "-8 -8 16 16", "aria-hidden": true }, svg("path", { d })),
      t(`core.${mark}`),
    ),
  );
  return h(
    "figure",
    { class: "chart" },
    area,
    h("figcaption", null, atTable(sheet).map(playerTag), key),
  );
}
