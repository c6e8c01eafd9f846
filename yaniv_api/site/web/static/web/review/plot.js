// A line that runs between 0 and 100%: the chance of winning through a match, or accuracy over many.

import { h, svg } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { chartArea } from "../widgets/chart.js";
import { percent } from "./moves.js";

const MARGIN = { top: 12, right: 12, bottom: 24, left: 40 };
const LEVELS = [0, 0.25, 0.5, 0.75, 1];
const FINGER = 14;

/**
 * Every `at` runs from 0 at the left to 1 at the right.
 * @typedef {object} Plot
 * @property {string} label
 * @property {{at: number, share: number}[]} line
 * @property {{at: number, share: number, title: string, href: string, grade?: Grade, sign?: string}[]} marks
 * @property {(width: number) => {at: number, text: Child, anchor?: string}[]} axis
 * @property {number[]} [dividers]
 */

/** @param {Plot} plot @param {number} width @param {number} height */
function draw({ label, line, marks, axis, dividers = [] }, width, height) {
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = (/** @type {number} */ at) => MARGIN.left + (right - MARGIN.left) * at;
  const y = (/** @type {number} */ share) => bottom - (bottom - MARGIN.top) * share;
  const points = line.map(({ at, share }) => `${x(at)},${y(share)}`).join(" ");
  const [first, last] = [line[0], line[line.length - 1]];
  return svg(
    "svg",
    { width, height, role: "img", "aria-label": label },
    LEVELS.map((share) => [
      svg("path", { class: "chart-grid", d: `M${x(0)} ${y(share)}H${right}` }),
      svg("text", { x: x(0) - 6, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
    ]),
    dividers.map((at) => svg("path", { class: "chart-grid", d: `M${x(at)} ${y(1)}V${bottom}` })),
    axis(width).map(({ at, text, anchor = "middle" }) =>
      svg("text", { x: x(at), y: height - 4, "text-anchor": anchor }, text),
    ),
    svg("polygon", {
      class: "plot-fill",
      points: `${x(first.at)},${bottom} ${points} ${x(last.at)},${bottom}`,
    }),
    svg("polyline", { class: "chart-line", points }),
    marks.map(({ at, share, title, href, grade, sign }) =>
      svg(
        "g",
        {
          class: "plot-mark",
          "data-grade": grade,
          transform: `translate(${x(at)} ${y(share)})`,
          onclick: () => navigate(href),
        },
        svg("title", null, title),
        svg("circle", { class: "plot-target", r: FINGER }),
        svg("circle", { r: sign ? 8.5 : 4 }),
        sign && svg("text", { y: 3.5 }, sign),
      ),
    ),
  );
}

/** @param {Plot} plot @param {Child} caption */
export const percentChart = (plot, caption) =>
  h(
    "figure",
    { class: "chart plot" },
    chartArea(1, (width, height) => draw(plot, width, height)),
    h("figcaption", { class: "muted" }, caption),
  );
