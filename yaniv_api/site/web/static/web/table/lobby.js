// Before the deal: who is at the table, and how to bring more.

import { pushOffer } from "../alerts/push-offer.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, iconButton, more } from "../widgets/controls.js";
import { groupLink } from "../widgets/group-links.js";
import { icon } from "../widgets/icons.js";
import { sharePanel } from "../widgets/share.js";
import { isSlow, timing, timingControl } from "../widgets/timing.js";
import { reportFailure, toast } from "../widgets/toast.js";
import { botsPace, labelled, option } from "./choices.js";
import { dealing } from "./dealing.js";
import { openInvite } from "./invite.js";
import { invitations, leave, tableFacts } from "./menu.js";
import { avatar, ignoreTapsBriefly, LEVELS, nameOf, presenceMark, redrawOn } from "./parts.js";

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
    present && presenceMark(live.game, player),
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

/** What the host can still change. @param {LiveGame} live @returns {GameScene} */
function settings(live) {
  const [pace, rest] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const element = h("div", { class: "stack" }, pace, more(rest));
  // A change that fails is drawn again as it was.
  let failures = 0;
  /** @param {Schemas["GameChangeRequest"]} changes */
  const change = (changes) =>
    live.change(changes).catch((error) => {
      failures++;
      reportFailure(error);
    });
  function draw() {
    const { is_host, players, bot_delay_ms, hints } = live.game;
    const [hasBot, slow] = [players.some(({ bot }) => bot), isSlow(live.game)];
    element.hidden = !is_host;
    redrawOn(pace, [hasBot, bot_delay_ms, failures], () => [
      hasBot && botsPace(bot_delay_ms, (bot_delay_ms) => change({ bot_delay_ms })),
    ]);
    redrawOn(rest, [slow, hints, failures], () => [
      labelled(
        t("core.timing"),
        timingControl(slow, (slow) => change(timing(slow))),
      ),
      option(t("table.setup.hints"), hints, (hints) => change({ hints })),
    ]);
  }
  return { element, draw };
}

/** @param {LiveGame} live @returns {GameScene} */
export function lobby(live) {
  const heading = h("h2");
  const list = h("ul", { class: "list lobby-seats" });
  const [bringing, facts, offer] = [
    h("div", { class: "stack" }),
    h("div"),
    h("div", { class: "lobby-offer" }),
  ];
  const invite = h("section", { class: "panel stack lobby-invite" });
  const [faces, next, hosts] = [h("div", { class: "lobby-faces" }), dealing(live), settings(live)];
  const quit = h("span");
  const company = h("section", { class: "panel stack lobby-company" }, heading, list);
  const arranging = h(
    "section",
    { class: "panel stack" },
    bringing,
    hosts.element,
    facts,
    groupLink(live.game.group),
  );
  // On a phone the host must see both who has come and the code that friends scan.
  // Those who come from a group, a rematch or the open tables need no code.
  const { is_host, group, players } = live.game;
  const scanned = is_host && !group && !live.game.public && players.every((each) => each.present);
  const element = h(
    "div",
    { class: ["game-lobby", scanned && "scanned"] },
    company,
    offer,
    scanned ? [invite, arranging] : [arranging, invite],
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
    redrawOn(bringing, [inviting, is_host], () => [
      inviting && button([icon("account"), t("table.invite_by_name")], () => openInvite(live)),
      inviting && is_host && botButtons(live),
    ]);
    const { turn_seconds, patience_seconds, hints } = live.game;
    redrawOn(facts, [turn_seconds, patience_seconds, hints], () => tableFacts(live.game));
    const willWait = isSlow(live.game) && your_seat !== null;
    redrawOn(offer, willWait, () => willWait && pushOffer());
    hosts.draw();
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
