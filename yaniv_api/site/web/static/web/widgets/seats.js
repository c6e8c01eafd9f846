// A seat's colour never stands alone: it comes with an initial or a name.

import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { plain } from "../lib/text.js";
import { hasPlayed } from "../model/provisional.js";

/** @param {string} name */
export const initial = (name) =>
  (plain(name).match(/[\p{L}\p{N}\p{So}]/u)?.[0] ?? "?").toUpperCase();

/** The server names its bots in English, as "Strong bot 2". @param {{name: string, bot?: string | null}} player */
export const nameOf = ({ name, bot }) =>
  bot
    ? name.replace(/^(Weak|Normal|Strong) bot/, (_, level) => t(`core.bot.${level.toLowerCase()}`))
    : name;

/** A chip in the seat's colour. Any element with `data-seat` gets `--seat`. @param {Seated} player */
export const seatToken = (player) =>
  h("span", {
    class: "token",
    "data-seat": player.seat,
    "data-initial": initial(nameOf(player)),
    "aria-hidden": true,
  });

/** @param {Seated} player */
export const playerTag = (player) =>
  h("span", { class: "player" }, seatToken(player), h("bdi", null, nameOf(player)));

/** @param {Seated[]} players @param {number[]} seats */
export const namesOf = (players, seats) =>
  listOf(players.filter(({ seat }) => seats.includes(seat)).map(nameOf));

/**
 * The players in the order that they sit, less any name that left without ever playing.
 * @template {Seated & {took_part?: boolean, out_reason: string | null}} Player
 * @param {{players: Player[], seating?: number[]}} match
 */
export const atTable = ({ players, seating }) =>
  (seating?.map((seat) => players[seat]) ?? players).filter(hasPlayed);
