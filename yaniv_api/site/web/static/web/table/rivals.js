// The other seats, in the order of play, which runs the way the language is read.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../widgets/icons.js";
import { avatar, ICONS, lateMark, nameOf, presenceMark, smallCard, timer } from "./parts.js";

/** @typedef {import("./live.js").LiveGame} LiveGame */

/** @param {GamePlayer} player */
function cardsOf({ card_count, known_cards }) {
  const hidden = Array.from({ length: card_count - known_cards.length }, () =>
    h("span", { class: "unknown", "aria-hidden": true }, smallCard(null)),
  );
  return h(
    "div",
    { class: "rival-hand" },
    h(
      "span",
      { class: "rival-cards" },
      hidden,
      known_cards.map((code) => h("span", null, smallCard(code))),
    ),
    h(
      "b",
      {
        class: ["rival-count", card_count <= 2 && "few"],
        role: "img",
        "aria-label": t("table.cards", { count: card_count }),
      },
      card_count,
    ),
  );
}

/** @param {GamePlayer} player */
function absence({ out, late_turns, present }) {
  if (out) return null;
  if (late_turns) return lateMark();
  return !present && h("span", { class: "badge" }, t("table.not_here"));
}

/** @param {LiveGame} live @param {GamePlayer} player */
function rival(live, player) {
  const { seat, total, out, out_reason } = player;
  // A crowded table has no avatars, and cuts names short.
  const program = player.is_bot && !player.bot && icon(ICONS.bot);
  const onTurn = seat === live.game.turn_seat;
  return h(
    "div",
    {
      class: ["rival", out && "out", player.autoplay && "away"],
      role: "group",
      "aria-label": nameOf(player),
      "aria-current": onTurn || null,
      "data-seat": seat,
    },
    avatar(player),
    h(
      "bdi",
      { class: "rival-name", title: nameOf(player) },
      presenceMark(live.game, player),
      program,
      nameOf(player),
    ),
    h(
      "span",
      { class: "rival-total" },
      h("b", { dir: "ltr" }, total),
      h("small", null, t("table.points_short")),
    ),
    out
      ? h("div", { class: "rival-hand" }, t(out_reason === "left" ? "core.left" : "core.out"))
      : cardsOf(player),
    absence(player),
    onTurn && timer(live),
  );
}

/** A wide screen seats them in a horseshoe: up one side, across, and down the other. @param {LiveGame} live */
export function rivals(live) {
  const { players, your_seat } = live.game;
  const others =
    your_seat === null
      ? players
      : [...players.slice(your_seat + 1), ...players.slice(0, your_seat)];
  const seats = others.map((player) => rival(live, player));
  const side = seats.length >= 7 ? 2 : seats.length >= 3 ? 1 : 0;
  const far = seats.length - side;
  return h(
    "div",
    { class: ["rivals", seats.length > 4 && "crowded"], "data-count": seats.length },
    h("div", { class: "rivals-before" }, seats.slice(0, side)),
    h("div", { class: "rivals-across" }, seats.slice(side, far)),
    h("div", { class: "rivals-after" }, seats.slice(far)),
  );
}
