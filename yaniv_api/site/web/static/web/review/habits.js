// Kinds of mistake, by what they cost in all.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { nameOf } from "../table/parts.js";
import { icon } from "../widgets/icons.js";
import { percent } from "./moves.js";

const SHOWN = 3;

/** Less than this in a whole game is not worth a sentence. @param {Habit} habit */
export const isNotable = ({ loss }) => loss >= 0.01;

/** @param {Habit} habit @param {string} [look] */
const practiseLink = ({ code, text, practice }, look) =>
  practice.length > 0 &&
  h(
    "a",
    { class: ["button", look], href: `/practise?kind=${code}`, title: text },
    icon("again"),
    t("review.practise"),
  );

/** @param {Habit[]} habits @param {(habit: Habit) => string} costOf @param {boolean} mine */
const rows = (habits, costOf, mine) =>
  habits.length > 0 &&
  h(
    "ol",
    { class: "list habit-list" },
    habits.map((habit) => {
      const facts = [t("review.times", { count: habit.count }), costOf(habit)].join(" · ");
      const words = [h("b", null, habit.text), h("small", { class: "muted" }, facts)];
      return h("li", null, h("span", { class: "grow" }, words), mine && practiseLink(habit));
    }),
  );

/** @param {Habit[]} habits @param {number} games */
export const habitsOverTime = (habits, games) => [
  h("h3", null, t("review.habits")),
  rows(
    habits.slice(0, SHOWN),
    ({ loss }) => t("review.a_game", { loss: percent(loss / games, 1) }),
    true,
  ),
];

/** The costliest in a sentence, and then the next few. @param {Replay} game @param {Review} review */
export function habitsInGame({ players, your_seat }, { seat, habits }) {
  const [first, ...rest] = habits.filter(isNotable).slice(0, SHOWN);
  if (!first) return null;
  const mine = seat === your_seat;
  const sentence = t(mine ? "review.your_habit" : "review.their_habit", {
    name: nameOf(players[seat]),
    deed: t(`review.deed.${first.code}`, { count: first.count }),
    loss: percent(first.loss),
  });
  return h(
    "section",
    { class: "panel review-habits" },
    h("div", { class: "stack" }, h("h2", null, sentence), mine && practiseLink(first, "primary")),
    rows(rest, ({ loss }) => t("review.in_all", { loss: percent(loss) }), mine),
  );
}
