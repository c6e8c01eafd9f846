// The way to the table: the games that wait for this user, then a new one.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { app } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { recall } from "../lib/storage.js";
import { front } from "../widgets/front.js";
import { groupShortcuts } from "../widgets/group-links.js";
import { icon } from "../widgets/icons.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { openTables } from "./open-tables.js";
import { nameOf, redrawOn } from "./parts.js";
import { setupPanel } from "./setup.js";

const REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 3;

/** @param {GameSummary} game */
const isMyTurn = ({ your_seat, turn_seat }) => your_seat !== null && your_seat === turn_seat;

/** @param {GameSummary} game */
function gameLink(game) {
  const { id, players, your_seat, turn_seat, round_number } = game;
  const others = players.filter(({ seat }) => seat !== your_seat).map(nameOf);
  const state = isMyTurn(game)
    ? t("table.your_turn")
    : turn_seat === null
      ? t(your_seat !== null && !players[your_seat].present ? "core.rematch" : "table.waiting")
      : t("table.their_turn", { name: nameOf(players[turn_seat]) });
  const facts = [
    game.title,
    your_seat === null && t("table.watching"),
    round_number && t("core.round", { number: round_number }),
    others.length ? listOf(others) : t("table.nobody_yet"),
  ];
  return h(
    "a",
    { class: ["open-game", isMyTurn(game) && "mine"], href: `/games/${id}`, "data-key": id },
    h(
      "span",
      { class: "grow" },
      h("b", null, state),
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    icon("forward"),
  );
}

/** Those where it is the user's turn come first. @returns {Promise<GameSummary[]>} */
async function openGames() {
  if (!session()) return [];
  const pages = await Promise.all(
    ["playing", "waiting"].map((status) => api.get(`/games?status=${status}&page_size=100`)),
  );
  return pages.flatMap((page) => page.results).sort((a, b) => +isMyTurn(b) - +isMyTurn(a));
}

/** @param {GameSummary[]} games */
function gameLinks(games) {
  const [first, rest] = [games.slice(0, SHOWN_AT_FIRST), games.slice(SHOWN_AT_FIRST)];
  const more = h("summary", null, t("table.more_games", { count: rest.length }));
  return [first.map(gameLink), rest.length > 0 && h("details", null, more, rest.map(gameLink))];
}

async function isNewcomer() {
  if (recall("learned")) return false;
  return !session() || !(await api.get("/games?page_size=1")).results.length;
}

const lessonLink = () =>
  h(
    "a",
    { class: "lesson-link", href: "/learn" },
    h(
      "span",
      { class: "grow" },
      h("b", null, t("table.learn")),
      h("small", null, t("table.learn_text")),
    ),
    icon("forward"),
  );

/** @param {Page} page */
export default async function play({ root, signal, setTitle }) {
  setTitle(t("core.tab.play"));
  // Fetched now, so that the first bots have not already moved when the table appears.
  app.prefetch("table/game").catch(console.warn);
  const list = h("nav", { class: "open-games", "aria-label": t("table.my_games") });
  const refresh = () =>
    openGames().then(
      (games) => redrawOn(list, games, () => gameLinks(games)),
      () => {},
    );
  // Together, or the list would push the buttons away from under a finger.
  const [reference, groups, { quick, panel }, isNew] = await Promise.all([
    rulesReference(),
    groupShortcuts({ online: true }),
    openTables(signal),
    isNewcomer().catch(() => false),
    refresh(),
  ]);
  if (signal.aborted) return;
  root.append(
    front({
      headline: t("table.headline"),
      pitch: t("table.pitch"),
      cards: ["JS", "QS", "KS"],
      unfinished: [isNew && lessonLink(), list, groups, quick],
      setup: [setupPanel(reference), panel],
      join: { href: "/join", label: t("table.have_code") },
    }),
  );
  const refreshing = setInterval(() => document.hidden || refresh(), REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(refreshing));
}
