// Learn to play: two arranged deals on the real table. Nothing is sent, so nothing counts.

import { offline } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { app } from "../lib/navigation.js";
import { remember } from "../lib/storage.js";
import { pause } from "../lib/stream.js";
import { advance } from "../table/advance.js";
import { explainRound, note } from "../table/explaining.js";
import { deal, perform } from "../table/motion.js";
import { playBots } from "../table/setup.js";
import { showdown } from "../table/showdown.js";
import { table } from "../table/table.js";
import { button, pageBar } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { ArrangedDeal } from "./arranged.js";
import { GuidedTurn } from "./guided-turn.js";
import { DEALS } from "./script.js";

const BOT_THINKS_MS = 700;
/** @type {Schemas["NewGameRequest"]} */
const SHORT_GAME = { bots: ["weak"], rules: { max_rounds: 3 }, hints: true };

/** Resolves when its result has been read. @param {HTMLElement} stage @param {ArrangedDeal} arranged @param {AbortSignal} signal */
async function teach(stage, arranged, signal) {
  const { script, game } = arranged;
  let proceed = () => {};
  const tapped = () => new Promise((resolve) => (proceed = () => resolve(null)));
  const live = /** @type {import("../table/live.js").LiveGame} */ (
    /** @type {unknown} */ ({
      game,
      timed: game,
      write: async () => proceed(),
      leaveShowdown: () => proceed(),
    })
  );
  const scene = table(live, (draw) => new GuidedTurn(live, draw, script));

  /** @param {{type: string, data: object}} made */
  function show(made) {
    signal.throwIfAborted();
    const event = /** @type {GameEvent} */ (made);
    return perform(live, event, () => {
      live.game = advance(live.game, event) ?? live.game;
      scene.draw();
    });
  }

  redraw(stage, scene.element);
  await show(arranged.turnStarted(game));
  deal();
  for (const { asks } of script.turns) {
    await (asks ? tapped() : pause(BOT_THINKS_MS, signal));
    await show(arranged.turnPlayed(live.game));
    await show(arranged.turnStarted(live.game));
  }
  await tapped();
  await show(arranged.called);
  await show(arranged.scored);

  const round = /** @type {GameRound} */ (live.game.last_round);
  const notes = round.assaf ? explainRound(round, game.rules, () => true) : note(t("learn.won"));
  const result = showdown(live, round, { notes, label: t("learn.go_on") });
  redraw(stage, result.element);
  result.draw();
  stage.querySelector("button")?.focus({ preventScroll: true });
  await tapped();
}

/** @param {boolean} skipped */
const ending = (skipped) =>
  h(
    "div",
    { class: "game-ending learn-ending" },
    h("h2", { class: "game-outcome" }, icon("crown"), t(skipped ? "learn.skipped" : "learn.done")),
    h(
      "ul",
      { class: "panel stack" },
      ["turn", "call", "out"].map((name) => h("li", null, icon("check"), t(`learn.recap.${name}`))),
    ),
    button([icon("play"), t("learn.play")], () => playBots(SHORT_GAME), { class: "primary wide" }),
    h("p", null, t("learn.play_text")),
    h("a", { class: "button quiet", href: "/rules" }, icon("rules"), t("learn.all_rules")),
  );

/** @param {Page} page */
export default async function learn({ root, signal, setTitle }) {
  setTitle(t("learn.title"));
  const [{ defaults }] = await Promise.all([
    rulesReference(),
    loadArea("table").catch(() => Promise.reject(offline())),
  ]);
  app.prefetch("table/game").catch(console.warn);
  const lesson = new AbortController();
  signal.addEventListener("abort", () => lesson.abort());
  const [stage, part] = [h("div", { class: "game-stage" }), h("small")];
  const skip = button(t("learn.skip"), () => end(true), { class: "quiet" });

  /** @param {boolean} skipped */
  function end(skipped) {
    lesson.abort();
    remember("learned", true);
    skip.remove();
    redraw(part);
    redraw(stage, ending(skipped));
    stage.querySelector("button")?.focus({ preventScroll: true });
  }

  async function run() {
    for (const [place, script] of DEALS.entries()) {
      redraw(part, t(`learn.part.${place + 1}`));
      await teach(stage, new ArrangedDeal(script, place + 1, defaults), lesson.signal);
    }
    end(false);
  }

  const bar = pageBar("/play", [t("learn.title"), " ", part], skip);
  root.append(h("div", { class: "felt game learn" }, bar, stage));
  run().catch((error) => lesson.signal.aborted || reportError(error));
}
