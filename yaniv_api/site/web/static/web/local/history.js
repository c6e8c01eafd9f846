// History where there is no server: every game on this phone, and who has won them.

import { matchRow, monthOf } from "../history/rows.js";
import { loadArea } from "../lib/areas.js";
import { h, redraw } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { dealtIn } from "../model/provisional.js";
import { everyGame } from "../model/shelf.js";
import { button } from "../widgets/controls.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { emptyState } from "../widgets/states.js";
import { restoreButton, safekeeping } from "./backup.js";
import { tally, winsTable } from "./wins.js";

const GAMES_AT_A_TIME = 30;
const FIRST_NAMES = 5;

/** How long each list had grown, so that coming back finds the same place in it. */
const shown = { games: GAMES_AT_A_TIME, names: FIRST_NAMES };

/**
 * @template T @param {keyof typeof shown} which @param {T[]} all @param {number} step
 * @param {string} label @param {(some: T[]) => Child} drawn
 */
function growing(which, all, step, label, drawn) {
  const element = h("div", { class: "stack" });
  /** @returns {void} */
  const draw = (by = 0) =>
    redraw(
      element,
      drawn(all.slice(0, (shown[which] += by))),
      all.length > shown[which] && button(label, () => draw(step), { "data-key": which }),
    );
  draw();
  return element;
}

/** @param {Card[]} games @param {RulesReference} reference */
function byMonth(games, reference) {
  const months = games.map(monthOf);
  const row = (/** @type {Card} */ game) =>
    matchRow({ ...game, rounds_dealt: dealtIn(game.rounds) }, reference);
  return [...new Set(months)].map((month) => [
    h("h2", { class: "match-month" }, month),
    h("ul", { class: "match-rows" }, games.filter((_, at) => months[at] === month).map(row)),
  ]);
}

/** @param {Page} page */
export default async function history({ root, setTitle }) {
  setTitle(t("core.tab.history"));
  const [reference] = await Promise.all([
    rulesReference(),
    loadArea("history"),
    loadMessages("score"),
  ]);
  const games = everyGame();
  if (!games.length) {
    const start = h("a", { class: "button primary", href: "/" }, t("history.keep_score"));
    const [title, text] = [t("history.none_title"), t("local.none_text")];
    const actions = [start, restoreButton(reference)];
    return root.append(emptyState({ icon: "history", title, text, actions }));
  }
  const people = tally(games);
  root.append(
    h(
      "div",
      { class: "page local-history" },
      h("h1", null, t("core.tab.history")),
      h(
        "div",
        { class: "stack" },
        people.length > 0 &&
          h(
            "section",
            { class: "panel" },
            growing("names", people, people.length, t("local.everyone"), winsTable),
          ),
        safekeeping(reference),
      ),
      growing("games", games, GAMES_AT_A_TIME, t("history.more"), (some) =>
        byMonth(some, reference),
      ),
    ),
  );
}
