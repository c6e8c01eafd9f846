// Practise: the player's own past mistakes of one `?kind=`, one after another.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { pause } from "../lib/stream.js";
import { closeDialogs } from "../table/parts.js";
import { button, pageBar } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { emptyState, failure, loading } from "../widgets/states.js";
import { Drill } from "./drill.js";
import { fetchReview } from "./fetching.js";
import { loadLooks } from "./moves.js";
import { puzzleInReplay } from "./past-table.js";
import { pose } from "./puzzle.js";

const ASK_AGAIN_MS = 1000;
const BACK = "/stats#accuracy";

/** It waits for games that are being reviewed only while it has nothing. @param {string | null} kind @param {AbortSignal} signal */
async function fetchHabit(kind, signal) {
  while (session()) {
    const { mistakes, pending } = await api.get("/me/accuracy");
    const habit = mistakes.find(({ code, practice }) => code === kind && practice.length);
    if (habit || !pending) return habit;
    await pause(ASK_AGAIN_MS, signal);
    signal.throwIfAborted();
  }
}

/** @param {Page} page */
export default async function practise({ root, query, signal, setTitle }) {
  setTitle(t("review.practise"));
  const [habit] = await Promise.all([fetchHabit(query.get("kind"), signal), loadLooks()]);
  const drill = new Drill(habit?.practice ?? []);
  /** By game. @type {Map<string, [Replay, Review]>} */
  const fetched = new Map();
  const play = h("a", { class: "button primary", href: "/play" }, t("review.play_online"));

  /** @param {Child} content */
  const tell = (content) =>
    redraw(root, h("div", { class: "page review" }, pageBar(BACK, t("review.practise")), content));

  /** @param {PastMistake} mistake */
  async function fetchPuzzle({ game: id, ...at }) {
    let both = fetched.get(id);
    if (!both) {
      const game = await api.get(`/games/${id}/replay`);
      both = [
        game,
        await fetchReview(id, game.rounds[at.round - 1].steps[at.step].seat ?? 0, signal),
      ];
      fetched.set(id, both);
    }
    return /** @type {Puzzle} */ (puzzleInReplay(...both, at));
  }

  async function next() {
    closeDialogs();
    const { waiting, size } = drill;
    if (!waiting.length) {
      const actions = [play, button(t("review.practise_more"), show)];
      const text = t("review.practised_text", { count: size });
      return tell(emptyState({ icon: "check", title: t("review.practised_title"), text, actions }));
    }
    tell(loading());
    let missed = false;
    const onwards = () => [
      missed && h("p", { class: "muted" }, t("review.comes_back")),
      button(
        [t(drill.waiting.length ? "review.next_mistake" : "review.done"), icon("forward")],
        next,
        {
          class: "primary",
          autofocus: true,
        },
      ),
    ];
    try {
      pose(root, await fetchPuzzle(waiting[0]), {
        ...{ topic: habit?.text, back: BACK, onwards },
        title: t("review.put_right", { count: size - waiting.length, size }),
        onFirstTry: (found) => {
          missed = !found;
          drill.answer(found);
        },
      });
    } catch (error) {
      if (!signal.aborted) tell(failure(error, next));
    }
  }

  if (habit) return next();
  const [title, text] = [t("review.no_practice_title"), t("review.no_practice_text")];
  tell(emptyState({ icon: "check", title, text, actions: play }));
}
