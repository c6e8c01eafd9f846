// The table while a round is being played.

import { announce, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { explainSlapdown } from "./explaining.js";
import { drawActions, drawCue, drawHand } from "./hand.js";
import { redrawOn, turnLine } from "./parts.js";
import { advice, piles } from "./piles.js";
import { rivals } from "./rivals.js";
import { movesList, standings } from "./scores.js";
import { Turn } from "./turn.js";

/** @param {import("./live.js").LiveGame} live @param {(draw: () => void) => Turn} newTurn @returns {GameScene} */
export function table(live, newTurn = (draw) => new Turn(live, draw)) {
  const [seats, middle, tip, news, cue, actions, side] = [
    ...["game-seats", "game-piles", "game-tip", "game-news"],
    ...["game-cue", "game-actions", "game-side"],
  ].map((name) => h("div", { class: name }));
  cue.tabIndex = -1;
  const hand = h("div", { class: "game-hand", role: "group", "aria-label": t("table.your_hand") });
  const element = h(
    "div",
    { class: "game-table" },
    h(
      "div",
      { class: "game-cloth" },
      seats,
      h("div", { class: "game-middle" }, h("div", { class: "game-centre" }, tip, middle), news),
    ),
    h("div", { class: "game-mine" }, cue, hand, actions),
    side,
  );
  let turn = newTurn(draw);
  const slapdownNote = explainSlapdown(draw);

  function draw() {
    const { game } = live;
    if (turn.past) turn = newTurn(draw);
    const { moment } = turn;
    const note = turn.note ?? slapdownNote(game);
    const { players, turn_seat, deadline, stock_count } = game;
    const last = game.round_turns.at(-1);
    element.classList.toggle("my-turn", !!game.legal);
    redrawOn(seats, [players, turn_seat, deadline, live.impatient], () => rivals(live));
    redrawOn(middle, [moment, stock_count, turn.draws, !turn.group, turn.advised?.draw], () =>
      piles(game, turn),
    );
    redrawOn(tip, note, () => {
      if (note) announce(note.lines.join(" "));
      return note && advice(note);
    });
    redrawOn(news, moment, () => last && turnLine(game, last, game.round_turns.length - 1));
    drawCue(cue, turn);
    drawHand(hand, () => turn);
    drawActions(actions, () => turn);
    redrawOn(side, [moment, players], () => [standings(game), movesList(game)]);
  }
  return { element, draw };
}
