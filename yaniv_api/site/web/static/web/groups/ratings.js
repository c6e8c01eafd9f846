// Ratings over time, a step for each day of play.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { FIRST_RATING } from "../standings/words.js";
import { chartArea, endLabels, ticks } from "../widgets/chart.js";
import { coloured } from "../widgets/people.js";
import { playerTag } from "../widgets/seats.js";
import { formatDay } from "./period.js";

const MARGIN = { top: 12, right: 38, bottom: 24, left: 36 };
const LEAST_SWING = 10;
const ROOM_FOR_A_DATE = 80;

/** @typedef {Schemas["RatingLine"] & Seated} Line */

/** @param {Line[]} lines @param {number} width @param {number} height */
function plot(lines, width, height) {
  const points = lines.flatMap((line) => line.points);
  const days = [...new Set(points.map(({ date }) => date))].sort();
  const ratings = points.map(({ rating }) => rating);
  const low = Math.min(FIRST_RATING - LEAST_SWING, ...ratings);
  const high = Math.max(FIRST_RATING + LEAST_SWING, ...ratings);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = (/** @type {number} */ step) =>
    MARGIN.left + ((right - MARGIN.left) * step) / days.length;
  const y = (/** @type {number} */ rating) =>
    bottom - ((bottom - MARGIN.top) * (rating - low)) / (high - low);

  const courses = lines.map((player) => {
    const steps = player.points.map(({ date, rating }) => [days.indexOf(date) + 1, rating]);
    // From where everyone starts, and on to today, since a rating stands until it moves.
    const course = [
      [steps[0][0] - 1, FIRST_RATING],
      ...steps,
      [days.length, steps[steps.length - 1][1]],
    ];
    return { player, course: course.map(([step, rating]) => [x(step), y(rating)]) };
  });
  const every = Math.ceil((days.length * ROOM_FOR_A_DATE) / (right - MARGIN.left));
  return svg(
    "svg",
    { width, height, role: "img", "aria-label": t("groups.chart_label") },
    ticks(low, high, 5).map((rating) => [
      svg("path", { class: "chart-grid", d: `M${MARGIN.left} ${y(rating)}H${right}` }),
      svg("text", { x: MARGIN.left - 6, y: y(rating) + 4, "text-anchor": "end" }, rating),
    ]),
    days.map(
      (day, index) =>
        (days.length - 1 - index) % every === 0 &&
        svg(
          "text",
          { class: "chart-day", x: x(index + 1), y: height - 4, "text-anchor": "middle" },
          formatDay(day, { day: "numeric", month: "short" }),
        ),
    ),
    courses.map(({ player, course }) =>
      svg("polyline", { class: "chart-line", "data-seat": player.seat, points: course.join(" ") }),
    ),
    endLabels(
      courses.map(({ player, course }) => ({ player, x: right, y: course[course.length - 1][1] })),
      bottom,
    ),
  );
}

/** @param {Group} group @param {Schemas["RatingLine"][]} players */
export function ratingsChart(group, players) {
  const lines = players.map((each) => coloured(group, each));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("groups.ratings")),
    h(
      "figure",
      { class: "chart" },
      chartArea(lines.length, (width, height) => plot(lines, width, height)),
      lines.length > 1 && h("figcaption", null, lines.map(playerTag)),
    ),
  );
}
