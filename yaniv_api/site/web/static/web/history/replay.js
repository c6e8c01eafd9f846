// A finished online game, move by move. The address keeps the position, so it can be passed on.

import { announce, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { wholeNumber } from "../lib/text.js";
import { Coach } from "../review/coach.js";
import { fetchReplay } from "../review/fetching.js";
import { notOver } from "../review/unfinished.js";
import { loadLooks } from "../review/moves.js";
import { playersOf } from "../table/parts.js";
import { pageBar } from "../widgets/controls.js";
import { seatToken } from "../widgets/seats.js";
import { withRedSuits } from "../widgets/signs.js";
import { Controls } from "./controls.js";
import { amendAddress } from "./filters.js";
import { centre, narrate, seats, spoken } from "./scene.js";

// Safari refuses more than 100 changes of address in 30 seconds, and a slider makes them.
const SETTLE_MS = 350;

/** The nearest position to what the address asks for. @param {Frame[]} frames @param {URLSearchParams} query */
function asked(frames, query) {
  const [number, move] = ["round", "move"].map((name) => wholeNumber(query.get(name) ?? "") ?? 0);
  return frames.findLastIndex((frame) => (frame.round.number - number || frame.move - move) <= 0);
}

/** @param {Replay} game @param {Frame[]} frames @param {Frame} current @param {(index: number) => void} go @param {Coach} coach */
const moveList = (game, frames, current, go, coach) =>
  frames.map((frame, index) => {
    if (frame.round !== current.round) return null;
    const { seat } = frame.step;
    const props = {
      "aria-current": frame === current ? "step" : null,
      "data-key": `move-${frame.move}`,
      onclick: () => go(index),
    };
    const words = h("span", null, withRedSuits(narrate(game, frame)));
    const token = seat !== null && seatToken(game.players[seat]);
    return h("li", null, h("button", props, token, words, coach.sign(frame)));
  });

/** How many hands lie side by side, so that all are in view. @param {number} count */
function columns(count) {
  const narrow = count <= 4 ? 1 : 2;
  return {
    "--narrow-columns": narrow,
    "--narrow-rows": Math.ceil(count / narrow),
    "--wide-columns": Math.ceil(Math.sqrt(count)),
  };
}

/** @param {Page} page */
export default async function replay({ root, id, query, signal, setTitle }) {
  setTitle(t("history.replay"));
  const [stored] = await Promise.all([fetchReplay(id), loadLooks()]);
  if (!stored) return root.append(notOver(id));
  const game = { ...stored, players: playersOf(stored) };
  const frames = game.rounds.flatMap((round) =>
    round.steps.map((step, move) => ({ round, move, step })),
  );
  const controls = new Controls(frames, signal, draw);
  const coach = new Coach(stored, { query, signal }, controls);
  const go = (/** @type {number} */ index) => controls.go(index);
  const middle = h("div", { class: "replay-centre" });
  const story = h(
    "section",
    { class: "replay-story", tabindex: 0, "aria-label": t("history.this_move") },
    coach.lessons.above.element,
    middle,
  );
  coach.lessons.above.element.addEventListener("toggle", () => (story.scrollTop = 0));
  const hands = h("ul", { class: "replay-seats", tabindex: 0, "aria-label": t("history.hands") });
  const moves = h("ol", { class: "replay-moves", "aria-label": t("history.moves") });
  const counter = h("small", { class: "replay-counter" });
  const jump = h(
    "select",
    { "aria-label": t("history.jump"), onchange: () => go(controls.deals[jump.selectedIndex]) },
    game.rounds.map(({ number }) => h("option", null, t("core.round", { number }))),
  );
  /** @type {Frame | undefined} */
  let shown;
  let settling = 0;
  signal.addEventListener("abort", () => clearTimeout(settling));

  /** Grades that arrive draw the same frame again, and must not move what is being read. @param {Frame} frame */
  function draw(frame) {
    redraw(moves, moveList(game, frames, frame, go, coach));
    coach.draw(frame);
    if (frame !== shown) moveTo(frame);
  }

  /** @param {Frame} frame */
  function moveTo(frame) {
    const { round, move } = (shown = frame);
    jump.selectedIndex = game.rounds.indexOf(round);
    redraw(counter, t("history.move_of", { move, count: round.steps.length - 1 }));
    redraw(middle, centre(game, frame));
    redraw(hands, seats(game, frame));
    story.scrollTop = 0;
    moves.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    clearTimeout(settling);
    settling = setTimeout(() => {
      amendAddress({ round: String(round.number), move: String(move) }, { replace: true });
      announce(`${narrate(game, frame, spoken)} ${coach.words(frame)}`.trim());
    }, SETTLE_MS);
  }

  root.append(
    h(
      "div",
      {
        class: ["felt replay", game.players.length > 8 && "full"],
        style: columns(game.players.length),
      },
      pageBar(`/matches/${id}`, [t("history.replay"), " ", counter], jump),
      story,
      hands,
      coach.bar,
      controls.element,
      h(
        "aside",
        { class: "replay-log" },
        coach.lessons.beside.element,
        moves,
        h("p", { class: "muted" }, t("history.keys")),
      ),
    ),
  );
  if (signal.aborted) return;
  go(asked(frames, query));
  coach.load();
}
