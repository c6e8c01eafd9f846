// Before the deal: who is at the table, and how to bring more.

import { h } from "../core/dom.js";
import { listOf, t } from "../core/i18n.js";
import { button, iconButton } from "../ui/controls.js";
import { groupLink, keptGroup } from "../ui/group-links.js";
import { icon } from "../ui/icons.js";
import { sharePanel } from "../ui/share.js";
import { invitations, leave, tableFacts } from "./menu.js";
import { avatar, LEVELS, nameOf, redrawOn } from "./parts.js";

const MOST_SEATS = 10;

/** @typedef {import("./live.js").LiveGame} LiveGame */

/** @param {LiveGame} live @param {GamePlayer} player */
function seatRow(live, player) {
  const { host_seat, your_seat } = live.game;
  const { seat } = player;
  // Seats move down when someone leaves, so the version makes sure of who is removed.
  const remove = () => live.write("delete", `/players/${seat}?version=${live.game.version}`);
  const label = t("table.remove_player", { name: nameOf(player) });
  return h(
    "li",
    null,
    avatar(player),
    h("bdi", null, nameOf(player)),
    seat === your_seat && h("span", { class: "badge" }, t("table.you")),
    seat === host_seat && h("span", { class: "badge gold" }, t("table.host")),
    your_seat === host_seat && seat !== your_seat && iconButton("close", label, remove),
  );
}

/** Someone of the group for whom a seat is kept. @param {Game["expected"][number]} person */
const expectedRow = ({ name }) =>
  h(
    "li",
    { class: "muted" },
    icon("account"),
    h("bdi", null, name),
    h("span", { class: "badge" }, t("table.expected")),
  );

/** @param {Game} game */
const isExpected = ({ group, expected, your_seat }) =>
  your_seat === null && expected.some(({ person }) => person === keptGroup(group)?.your_person);

/** @param {LiveGame} live */
const botButtons = (live) => [
  h("h3", null, t("table.add_bot")),
  h(
    "div",
    { class: "row lobby-bots" },
    LEVELS.map((level) =>
      button(
        [icon("plus"), t(`table.level.${level}`)],
        () => live.write("post", "/bots", { level }),
        {
          class: "grow",
          "aria-label": t("table.add_player", { name: t(`table.bot.${level}`) }),
        },
      ),
    ),
  ),
];

/** @param {LiveGame} live */
function starter(live) {
  const { players, host_seat, your_seat } = live.game;
  if (isExpected(live.game))
    return button(t("table.take_seat"), () => live.write("post", "/sit"), {
      class: "primary wide",
    });
  if (your_seat === null || (your_seat !== host_seat && !live.overdue)) {
    return h("p", null, t("table.waiting_for_host", { name: players[host_seat].name }));
  }
  const names = listOf(live.game.expected.map(({ name }) => name));
  if (players.length < 2)
    return h(
      "p",
      null,
      names ? t("table.waiting_for_expected", { names }) : t("table.need_players"),
    );
  return button(t("table.deal"), () => live.write("post", "/start"), { class: "primary wide" });
}

/** @param {LiveGame} live @returns {GameScene} */
export function lobby(live) {
  const heading = h("h2");
  const seats = h("ul", { class: "list lobby-seats" });
  const bots = h("div", { class: "stack" });
  const invite = h("section", { class: "panel stack lobby-invite" });
  const [faces, start] = [h("div", { class: "lobby-faces" }), h("div", { class: "grow" })];
  const quit = h("span");
  const company = h(
    "section",
    { class: "panel stack" },
    heading,
    seats,
    bots,
    tableFacts(live.game),
    groupLink(live.game.group),
  );
  // On a phone only the first is in sight, and the host's is the one that friends scan.
  // A group's players need no code.
  const hosting = live.game.your_seat === live.game.host_seat && !live.game.group;
  const element = h(
    "div",
    { class: "game-lobby" },
    hosting ? [invite, company] : [company, invite],
    button(quit, () => leave(live), { class: "quiet lobby-leave" }),
    h("div", { class: "game-foot row" }, faces, start),
  );

  function draw() {
    const { players, host_seat, your_seat, codes, expected } = live.game;
    const adding = your_seat === host_seat && players.length < MOST_SEATS;
    redrawOn(heading, players.length, () => t("table.players", { count: players.length }));
    redrawOn(seats, [players, host_seat, expected], () => [
      players.map((each) => seatRow(live, each)),
      expected.map(expectedRow),
    ]);
    redrawOn(bots, adding, () => adding && botButtons(live));
    redrawOn(invite, codes, () => [
      h("h2", null, t("table.invite")),
      sharePanel(invitations(live.game)),
    ]);
    quit.textContent = t(your_seat === null ? "table.stop_watching" : "table.leave");
    redrawOn(faces, players, () => players.map(avatar));
    const facts = [
      players[host_seat],
      your_seat,
      players.length < 2,
      live.overdue,
      expected,
      isExpected(live.game),
    ];
    redrawOn(start, facts, () => starter(live));
  }
  return { element, draw };
}
