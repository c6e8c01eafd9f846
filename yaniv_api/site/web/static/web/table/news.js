// What a player must not miss. It comes from comparing views, so a lost connection loses none of it.

import { listOf, t } from "../lib/i18n.js";
import { isSlow } from "../widgets/timing.js";
import { nameOf } from "./parts.js";

/** In a game that has started, the only way to leave is to resign. @param {GamePlayer} player */
export const hasResigned = ({ out_reason }) => out_reason === "left";

/** @param {GamePlayer[]} players */
export const resignations = (players) =>
  players.length > 0 && t("table.resigned", { names: listOf(players.map(nameOf)) });

/** @param {Game} game */
const myLateTurns = ({ players, your_seat }) => players[your_seat ?? -1]?.late_turns ?? 0;

/** @param {Game} before @param {Game} after @returns {string} "" if there is none */
export function newsBetween(before, after) {
  if (before.status !== "playing" || after.status !== "playing") return "";
  /** @param {(player: GamePlayer) => boolean} test */
  const newly = (test) =>
    after.players.filter(
      (each) => each.seat !== after.your_seat && test(each) && !test(before.players[each.seat]),
    );
  return [
    myLateTurns(after) > myLateTurns(before) && t("table.too_late"),
    !isSlow(before) && isSlow(after) && t("table.now_slow"),
    resignations(newly(hasResigned)),
    ...newly(({ autoplay }) => autoplay).map((each) =>
      t("table.bot_took_over", { name: nameOf(each) }),
    ),
  ]
    .filter(Boolean)
    .join(" ");
}
