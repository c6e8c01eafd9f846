// In the statistics: my accuracy game by game, and the habits that cost me most.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { pause } from "../lib/stream.js";
import { icon } from "../widgets/icons.js";
import { failure, loading } from "../widgets/states.js";
import { habitsOverTime } from "./habits.js";
import { figure, percent } from "./moves.js";
import { percentChart } from "./plot.js";

const ASK_AGAIN_MS = 2000;

/** @param {Progress["games"]} games Two or more. */
function accuracyChart(games) {
  const marks = games.map(({ id, played_at, accuracy }, index) => ({
    at: index / (games.length - 1),
    share: accuracy ?? 0,
    title: `${formatDate(played_at)} · ${percent(accuracy)}`,
    href: `/matches/${id}/review`,
  }));
  const [first, last] = [games[0], games[games.length - 1]];
  const label = t("review.progress_label", {
    count: games.length,
    first: percent(first.accuracy),
    last: percent(last.accuracy),
  });
  /** In figures, since the chart runs left to right in every language. @param {{played_at: string}} game */
  const day = ({ played_at }) => formatDate(played_at, { dateStyle: "short" });
  const axis = () => [
    { at: 0, text: day(first), anchor: "start" },
    { at: 1, text: day(last), anchor: "end" },
  ];
  return percentChart({ label, line: marks, marks, axis }, t("review.progress_marks"));
}

/** @param {boolean} filtered */
const nothingYet = (filtered) => [
  h("p", { class: "muted" }, filtered ? t("review.none_fit") : t("review.no_progress")),
  !filtered &&
    h(
      "div",
      { class: "row wrap leaders-actions" },
      h("a", { class: "button", href: "/play" }, t("review.play_online")),
      h("a", { class: "button", href: "/analyse" }, t("review.analyse")),
    ),
];

/** @param {Progress} progress @param {boolean} filtered */
function content({ accuracy, decision_count, pending, games, mistakes }, filtered) {
  const graded = games.filter((game) => game.accuracy !== null);
  const latest = graded.at(-1);
  const waiting =
    pending > 0 && h("p", { class: "muted" }, t("review.pending", { count: pending }));
  if (!latest) return waiting ? [loading(), waiting] : nothingYet(filtered);
  const facts = [
    t("review.game_count", { count: graded.length }),
    t("review.move_count", { count: decision_count }),
  ];
  return h(
    "div",
    { class: "progress-parts" },
    h(
      "div",
      { class: "stack" },
      h(
        "p",
        { class: "row" },
        figure(percent(accuracy), "progress-accuracy"),
        h("span", { class: "muted" }, facts.join(" · ")),
      ),
      graded.length > 1 && accuracyChart(graded),
      waiting,
    ),
    h(
      "div",
      { class: "stack" },
      mistakes.length > 0
        ? habitsOverTime(mistakes, graded.length)
        : h("p", null, t("review.clean_text")),
      h(
        "a",
        { class: "button", href: `/matches/${latest.id}/review` },
        t("review.latest"),
        icon("forward"),
      ),
    ),
  );
}

/**
 * Answers once there is something to show. It then follows any games still being reviewed.
 * @param {`/me/accuracy?${string}`} path With the statistics' filters.
 * @param {boolean} filtered @param {AbortSignal} signal
 */
export async function progressPanel(path, filtered, signal) {
  const body = h("div", { class: "stack" });

  async function load() {
    try {
      const progress = await api.get(path);
      redraw(body, content(progress, filtered));
      if (progress.pending) askAgain();
    } catch (error) {
      redraw(body, failure(error, load));
    }
  }

  async function askAgain() {
    await pause(ASK_AGAIN_MS, signal);
    // Other filters draw another panel, and this one then stops asking.
    if (body.isConnected) await load();
  }

  await load();
  return h(
    "section",
    { class: "panel stack progress" },
    h("h2", null, t("review.your_accuracy")),
    body,
  );
}
