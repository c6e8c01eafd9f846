// The view of one game. It shows the lobby, the table, a showdown or the ending, as the game stands.

import { Problem } from "../lib/api.js";
import { keepAwake } from "../lib/awake.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton, pageBar } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { limitInWords } from "../widgets/rules-picker.js";
import { stakeInWords } from "../widgets/stakes.js";
import { emptyState } from "../widgets/states.js";
import { toast } from "../widgets/toast.js";
import { costliestMove } from "./costliest.js";
import { ending } from "./ending.js";
import { explainRound } from "./explaining.js";
import { fetchGame, LiveGame } from "./live.js";
import { lobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { deal, perform } from "./motion.js";
import { newsBetween } from "./news.js";
import { outside, showCodeInAddress } from "./outside.js";
import { closeDialogs, redrawOn, tickTimers } from "./parts.js";
import { turnReminder } from "./reminder.js";
import { openScores } from "./scores.js";
import { showdown } from "./showdown.js";
import { table } from "./table.js";

const TICK_MS = 250;
const SCENES = { waiting: lobby, playing: table, finished: ending };

/** @param {LiveGame} live */
function headingOf({ game, showdown }) {
  if (game.status === "waiting" && game.title) return game.title;
  if (!showdown && game.status !== "playing") return t(`table.${game.status}`);
  return t("core.round", { number: showdown?.number ?? game.round_number });
}

/** @param {Game} game */
function factsOf({ you, players, rules, stake }) {
  const length = rules.max_rounds && t("table.of_rounds", { count: rules.max_rounds });
  const total =
    you && !players[you.seat].out && players.some((each) => each.total)
      ? players[you.seat].total
      : null;
  const own = rules.ending === "open" ? "table.your_points" : "table.your_total";
  const standing = total === null ? limitInWords(rules) : t(own, { total, limit: rules.limit });
  return [standing, length, stakeInWords(stake)].filter(Boolean).join(" · ");
}

/** @param {LiveGame} live @param {GameRound} round */
const resultOf = (live, round) =>
  showdown(live, round, {
    notes: explainRound(round, live.game.rules),
    offer: costliestMove(live, round),
  });

/** @param {Page} page */
export default async function game(page) {
  const { root, id, signal, setTitle } = page;
  const fetched = await fetchGame(id).catch((error) => {
    if (!(error instanceof Problem && [401, 404].includes(error.status))) throw error;
  });
  if (signal.aborted) return;
  if (!fetched) return outside(page);
  const visit = new AbortController();
  signal.addEventListener("abort", () => visit.abort());
  /** @type {LiveGame} */
  const live = new LiveGame(
    fetched,
    { draw, onGone, perform: (event, commit) => perform(live, event, commit) },
    visit.signal,
  );
  const [title, status, stage] = [
    h("span"),
    h("div", { class: "game-status", role: "status" }),
    h("div", { class: "game-stage" }),
  ];
  const scores = iconButton("score", t("table.scores"), () => {
    drawScores = openScores();
    draw();
  });
  const menu = iconButton("more", t("table.menu"), () => {
    openMenu(live);
    draw();
  });
  const drawReminder = turnReminder(live);
  /** @type {((game: Game) => void) | undefined} */
  let drawScores;
  let told = live.game;
  /** @type {{name: string | number, scene: GameScene} | undefined} */
  let shown;

  function draw() {
    if (visit.signal.aborted) return;
    const { game, showdown: round, connected } = live;
    const [heading, facts, name] = [headingOf(live), factsOf(game), round?.number ?? game.status];
    setTitle(live.myTurn && !round ? t("table.your_turn") : heading);
    redrawOn(title, [heading, facts], () => [
      h("bdi", null, heading),
      " ",
      h("small", null, facts),
    ]);
    redrawOn(status, connected, () => !connected && [icon("offline"), t("table.reconnecting")]);
    showCodeInAddress(game);
    scores.hidden = game.status !== "playing";
    const previous = shown;
    if (shown?.name !== name) {
      shown = { name, scene: round ? resultOf(live, round) : SCENES[game.status](live) };
      redraw(stage, shown.scene.element);
      // What was opened in the lobby would hide the deal.
      if (previous?.name === "waiting") closeDialogs();
      scrollTo(0, 0);
    }
    shown.scene.draw();
    drawScores?.(game);
    drawReminder();
    tickTimers(live);
    const news = newsBetween(told, game);
    told = game;
    if (news) toast(news);
    if (shown === previous) return;
    if (name === "playing" && !game.round_turns.length && typeof previous?.name !== "number")
      deal();
    if (round) stage.querySelector("button")?.focus({ preventScroll: true });
  }

  function onGone() {
    if (visit.signal.aborted) return;
    visit.abort();
    showCodeInAddress(null);
    closeDialogs();
    const actions = h("a", { class: "button primary", href: "/play" }, t("table.new_game"));
    redraw(root, emptyState({ icon: "play", title: t("table.gone"), actions }));
  }

  root.append(
    h("div", { class: "felt game" }, pageBar("/play", title, scores, menu), status, stage),
  );
  live.start();
  keepAwake(visit.signal);
  // Time alone runs a timer down, and makes a player late.
  const ticking = setInterval(() => live.game.status !== "finished" && draw(), TICK_MS);
  visit.signal.addEventListener("abort", () => clearInterval(ticking));
}
