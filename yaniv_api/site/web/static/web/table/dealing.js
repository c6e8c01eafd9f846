// The foot of the lobby: what stands between this table and its deal.

import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { keptGroup } from "../model/groups.js";
import { button } from "../widgets/controls.js";
import { countdown, nameOf, redrawOn } from "./parts.js";

const BOTS_OFFERED_AFTER_MS = 10_000;

/** @typedef {import("./live.js").LiveGame} LiveGame */

/** A rematch or a group keeps a seat for someone who has yet to take it. @param {Game} game */
const seatIsKept = ({ group, expected, players, your_seat }) =>
  your_seat === null
    ? keptGroup(group)?.role !== "viewer" &&
      expected.some(({ person }) => person === keptGroup(group)?.your_person)
    : !players[your_seat].present;

/** @param {LiveGame} live @param {string} label @param {Schemas["StartRequest"]} [how] */
const dealButton = (live, label, how, look = "primary wide") =>
  button(label, () => live.write("post", "/start", how), { class: look });

/** @param {LiveGame} live */
function waitingForHost(live) {
  const { players, host_seat, your_seat, seats } = live.game;
  const words =
    seats || host_seat === null
      ? t("table.looking")
      : t("table.waiting_for_host", { name: nameOf(players[host_seat]) });
  const counting = your_seat !== null && (seats || live.impatient);
  return h("p", null, words, counting && countdown("table.deal_in"));
}

/** A table that deals itself once it is full. @param {LiveGame} live @param {boolean} waited */
function filling(live, waited) {
  if (!waited) return h("p", null, t("table.looking"));
  const enough = live.game.players.length > 1;
  return [
    dealButton(live, t("table.fill_with_bots"), { fill_with: "normal" }),
    enough && dealButton(live, t("table.deal_as_is"), undefined, "quiet"),
  ];
}

/** @param {LiveGame} live @param {GamePlayer[]} absent */
function withAbsentees(live, absent) {
  const names = listOf(absent.map(nameOf));
  return [
    live.game.players.length - absent.length > 1
      ? dealButton(live, t("table.deal_without", { names }), { without_absent: true })
      : h("p", null, t("table.waiting_for_expected", { names })),
    dealButton(live, t("table.deal_anyway"), undefined, "quiet"),
  ];
}

/** @param {LiveGame} live @param {boolean} waited Long enough for bots to be offered. */
function nextStep(live, waited) {
  const { players, your_seat, is_host, seats, expected } = live.game;
  if (seatIsKept(live.game))
    return button(t("table.take_seat"), () => live.write("post", "/sit"), {
      class: "primary wide",
    });
  if (!is_host && (your_seat === null || !live.overdue)) return waitingForHost(live);
  const absent = players.filter(({ present }) => !present);
  if (absent.length) return withAbsentees(live, absent);
  if (seats && players.length < seats) return filling(live, waited);
  if (players.length > 1) return dealButton(live, t("table.deal"));
  const names = listOf(expected.map(({ name }) => name));
  return h("p", null, names ? t("table.waiting_for_expected", { names }) : t("table.need_players"));
}

/** @param {LiveGame} live @returns {GameScene} */
export function dealing(live) {
  const element = h("div", { class: "grow lobby-next" });
  let waited = false;
  function draw() {
    const { players, host_seat, is_host, expected } = live.game;
    // An offer stays, although each arrival starts the table's wait afresh.
    waited ||= live.overdue || live.waitedMs >= BOTS_OFFERED_AFTER_MS;
    const times = [waited, live.overdue, live.impatient];
    const facts = [players, host_seat, is_host, expected, seatIsKept(live.game), times];
    redrawOn(element, facts, () => nextStep(live, waited));
  }
  return { element, draw };
}
