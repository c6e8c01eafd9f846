// The end of a round: every hand turns over, and each total is worked out.

import { announce, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playingCard } from "../widgets/card.js";
import { button } from "../widgets/controls.js";
import { arithmetic, verdict } from "../widgets/verdict.js";
import { avatar, countdown, lateMark, nameOf, playersOf, redrawOn } from "./parts.js";

const [SHORTEST_LOOK_MS, LONGEST_LOOK_MS] = [4000, 8000];

/** @param {GameRound} round @param {number} seat */
function role({ caller, assaf, assafers }, seat) {
  if (seat === caller)
    return h(
      "b",
      { class: ["badge", assaf ? "bad" : "gold"] },
      t(assaf ? "table.caught" : "core.yaniv"),
    );
  return assafers.includes(seat) && h("b", { class: "badge good" }, t("core.assaf"));
}

/** The caller's first, then round the table. @param {Game} game @param {GameRound} round */
export function shownHands({ players, your_seat, rules }, round) {
  const first = round.caller ?? 0;
  const shown = [...players.slice(first), ...players.slice(0, first)].filter(
    ({ seat }) => round.hands[seat],
  );
  const rows = shown.map((player, row) => {
    const { seat } = player;
    const cards = (round.hands[seat] ?? []).map((code) =>
      h("span", { class: "turning" }, playingCard(code)),
    );
    return h(
      "li",
      { class: seat === your_seat && "own", "data-seat": seat, style: { "--row": row } },
      h(
        "span",
        { class: "shown-name" },
        avatar(player),
        h("bdi", null, nameOf(player)),
        role(round, seat),
        seat === round.caller && round.played_by === "timeout" && lateMark(),
      ),
      arithmetic(round, round.results[seat], rules),
      h("span", { class: "shown-cards" }, cards.length ? cards : t("table.cards", { count: 0 })),
      h(
        "span",
        { class: "shown-total" },
        h("small", null, t("table.hand")),
        h("b", null, round.hand_totals[seat]),
      ),
    );
  });
  return h("ul", { class: "shown-hands" }, rows);
}

/** A call that its player did not make says so, and so does a stock that ran out. @param {Game} game @param {GameRound} round */
function howItEnded({ players, stock_count }, { caller, played_by }) {
  if (caller === null && !stock_count) return [t("table.stock_ran_out")];
  if (caller === null || (played_by !== "timeout" && played_by !== "autoplay")) return [];
  return [t(`table.called_by_${played_by}`, { name: nameOf(players[caller]) })];
}

/** It waits for a player's tap, unless their timer may be running or they are not playing. @param {Game} game @param {GameRound} round */
function lookingTime({ you, players, turn_seconds }, round) {
  if (!you || !round.hands[you.seat] || players[you.seat].autoplay) return LONGEST_LOOK_MS;
  if (!turn_seconds || players[you.seat].out) return null;
  return Math.min(LONGEST_LOOK_MS, Math.max(SHORTEST_LOOK_MS, turn_seconds * 250));
}

/** The next round does not wait for this one to be read. @param {import("./live.js").LiveGame} live */
function meanwhile({ myTurn, botHasMySeat, impatient, timed }) {
  if (botHasMySeat) return t("table.bot_is_playing");
  const left = timed.deadline ? "table.time_left" : impatient && "table.bot_in";
  return myTurn && [t("table.your_turn"), left && countdown(left)];
}

/**
 * @param {import("./live.js").LiveGame} live @param {GameRound} round
 * @param {{notes: Child, offer?: Child, label?: string}} extras @returns {GameScene}
 */
export function showdown(live, round, { notes, offer, label }) {
  const { game } = live;
  const call = verdict(round, playersOf(game), game.rules, ...howItEnded(game, round));
  const look = lookingTime(game, round);
  const onward = button("", () => live.leaveShowdown(), {
    class: ["primary wide", look && "counting"],
    style: { "--look": `${look}ms` },
  });
  const waiting = h("p", { class: "showdown-turn", role: "status" });
  const element = h(
    "div",
    { class: "game-showdown" },
    call,
    notes,
    shownHands(game, round),
    h("div", { class: "game-foot" }, waiting, offer, onward),
  );
  announce(call.textContent ?? "");
  if (look) setTimeout(() => element.isConnected && onward.click(), look);
  function draw() {
    const words = label ?? t(live.onlyResultLeft ? "table.see_result" : "table.next_round");
    const { myTurn, botHasMySeat, impatient, timed } = live;
    const facts = [myTurn, botHasMySeat, impatient, timed.deadline];
    redrawOn(waiting, facts, () => meanwhile(live));
    redrawOn(onward, words, () => words);
  }
  return { element, draw };
}
