// One seat's chance of winning from the first deal to the end, with its mistakes marked.

import { t } from "../lib/i18n.js";
import { ticks } from "../widgets/chart.js";
import { inWords, replayAddress } from "./addresses.js";
import { isMistake, MISTAKES, percent } from "./moves.js";
import { percentChart } from "./plot.js";

const MOST_MARKS = 12;
const MOST_DIVIDERS = 30;

/** @param {Replay} game @param {Review} review */
export function chancesChart(game, { seat, chances, decisions, rounds_reviewed }) {
  const count = rounds_reviewed;
  /** Every round is equally wide. @param {{round: number, step: number}} moment */
  const at = ({ round, step }) => (round - 1 + step / game.rounds[round - 1].steps.length) / count;
  const line = chances.map((each) => ({ at: at(each), share: each.win_chance }));
  const shares = line.map(({ share }) => share);
  const marks = decisions
    .filter(isMistake)
    .sort((a, b) => a.loss - b.loss)
    .slice(-MOST_MARKS)
    .map((each) => ({
      at: at(each),
      share: each.win_chance,
      grade: each.grade,
      sign: MISTAKES[/** @type {keyof MISTAKES} */ (each.grade)],
      title: `${t(`review.grade.${each.grade}`)} · ${inWords(each)}`,
      href: replayAddress(game, seat, each),
    }));
  return percentChart(
    {
      label: t("review.chart_label", {
        first: percent(shares[0]),
        low: percent(shares.reduce((a, b) => Math.min(a, b))),
        high: percent(shares.reduce((a, b) => Math.max(a, b))),
        last: percent(shares[shares.length - 1]),
      }),
      line,
      marks,
      axis: (width) =>
        ticks(1, count, width / 40).map((round) => ({ at: (round - 0.5) / count, text: round })),
      dividers: count > MOST_DIVIDERS ? [] : ticks(1, count, count).map((round) => round / count),
    },
    t(marks.length ? "review.chart_marks" : "review.chart_plain"),
  );
}
