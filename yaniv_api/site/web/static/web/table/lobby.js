// Before the deal: who is at the table, and how to bring more.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, iconButton } from "../widgets/controls.js";
import { groupLink } from "../widgets/group-links.js";
import { icon } from "../widgets/icons.js";
import { sharePanel } from "../widgets/share.js";
import { toast } from "../widgets/toast.js";
import { dealing } from "./dealing.js";
import { openInvite } from "./invite.js";
import { invitations, leave, tableFacts } from "./menu.js";
import { avatar, ignoreTapsBriefly, LEVELS, nameOf, redrawOn } from "./parts.js";

/** @typedef {import("./live.js").LiveGame} LiveGame */

/** @param {LiveGame} live @param {GamePlayer} player */
function seatRow(live, player) {
  const { host_seat, your_seat, is_host } = live.game;
  const { id, seat, present } = player;
  async function remove() {
    await live.write("delete", `/players/by-id/${id}`);
    if (!player.bot) toast(t("table.removed_player", { name: nameOf(player) }));
  }
  const label = t("table.remove_player", { name: nameOf(player) });
  return h(
    "li",
    { class: !present && "muted absent" },
    avatar(player),
    h("bdi", null, nameOf(player)),
    seat === your_seat && h("span", { class: "badge" }, t("table.you")),
    seat === host_seat && h("span", { class: "badge gold" }, t("table.host")),
    !present && h("span", { class: "badge" }, t("table.not_here")),
    is_host && seat !== your_seat && iconButton("close", label, remove),
  );
}

/** @param {string} name @param {string} state */
const awaitedRow = (name, state) =>
  h(
    "li",
    { class: "muted" },
    icon("account"),
    h("bdi", null, name),
    h("span", { class: "badge" }, state),
  );

/** Those who are invited, and those of the group for whom a seat is kept. @param {Game} game */
function awaitedRows({ expected, invited }) {
  const declined = (/** @type {string} */ name) =>
    invited.some((each) => each.name === name && each.declined);
  return [
    expected.map(({ name }) =>
      awaitedRow(name, t(declined(name) ? "table.declined" : "table.expected")),
    ),
    invited
      .filter(({ name }) => !expected.some((each) => each.name === name))
      .map((each) => awaitedRow(each.name, t(each.declined ? "table.declined" : "table.invited"))),
  ];
}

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
          "aria-label": t("table.add_player", { name: t(`core.bot.${level}`) }),
        },
      ),
    ),
  ),
];

/** @param {LiveGame} live @returns {GameScene} */
export function lobby(live) {
  const heading = h("h2");
  const list = h("ul", { class: "list lobby-seats" });
  const more = h("div", { class: "stack" });
  const invite = h("section", { class: "panel stack lobby-invite" });
  const [faces, next] = [h("div", { class: "lobby-faces" }), dealing(live)];
  const quit = h("span");
  const company = h(
    "section",
    { class: "panel stack" },
    heading,
    list,
    more,
    tableFacts(live.game),
    groupLink(live.game.group),
  );
  // On a phone only the first is in sight, and the host's is the one that friends scan.
  // Those who come from a group, a rematch or the open tables need no code.
  const { is_host, group, players } = live.game;
  const scanned = is_host && !group && !live.game.public && players.every((each) => each.present);
  const element = h(
    "div",
    { class: "game-lobby" },
    scanned ? [invite, company] : [company, invite],
    button(quit, () => leave(live), { class: "quiet lobby-leave" }),
    h("div", { class: "game-foot row" }, faces, next.element),
  );

  function drawSeats() {
    const { players, host_seat, is_host, expected, invited } = live.game;
    const rows = list.children.length;
    redrawOn(list, [players, host_seat, is_host, expected, invited], () => [
      players.map((each) => seatRow(live, each)),
      awaitedRows(live.game),
    ]);
    // A row that goes pulls everything up; a new one only pushes a button's place into the list.
    if (rows && list.children.length !== rows)
      ignoreTapsBriefly(list.children.length < rows ? element : list);
  }

  function draw() {
    const { players, your_seat, is_host, codes, seats, free_seats } = live.game;
    const count = players.length;
    redrawOn(heading, count, () =>
      seats ? t("table.seats_taken", { count, seats }) : t("table.players", { count }),
    );
    drawSeats();
    const inviting = free_seats > 0 && (is_host || your_seat !== null);
    redrawOn(more, [inviting, is_host], () => [
      inviting && button([icon("account"), t("table.invite_by_name")], () => openInvite(live)),
      inviting && is_host && botButtons(live),
    ]);
    redrawOn(invite, codes, () => [
      h("h2", null, t("table.invite")),
      sharePanel(invitations(live.game)),
    ]);
    const watching = your_seat === null && !is_host;
    redrawOn(quit, watching, () => t(watching ? "table.stop_watching" : "table.leave"));
    redrawOn(faces, players, () => players.filter(({ present }) => present).map(avatar));
    next.draw();
  }
  return { element, draw };
}
