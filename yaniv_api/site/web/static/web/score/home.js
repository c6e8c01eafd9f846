// The first screen: an unfinished game, then a new one.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { app } from "../lib/navigation.js";
import { standalone } from "../lib/place.js";
import { session } from "../lib/session.js";
import { isUnsent, keptLedgers } from "../model/ledger.js";
import { dealtIn } from "../model/provisional.js";
import { front } from "../widgets/front.js";
import { groupShortcuts } from "../widgets/group-links.js";
import { GROUP_ICON, icon } from "../widgets/icons.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { atTable, playerTag } from "../widgets/seats.js";
import { setup } from "./setup.js";

const MOST_OFFERED = 2;
const MOST_NAMED = 6;

/** @typedef {Pick<MatchRow, "id" | "title" | "played_at" | "status" | "rounds_dealt"> & {players: SheetPlayer[], unsent?: boolean}} Unfinished */

/** @param {Unfinished} match */
const offer = ({ id, title, played_at, status, players, rounds_dealt, unsent }) =>
  h(
    "a",
    { class: "resume", href: `/scorecards/${id}` },
    h(
      "span",
      { class: "row" },
      h(
        "span",
        { class: "grow" },
        h("b", null, status === "finished" ? t("score.final") : t("score.resume")),
        h(
          "small",
          null,
          h("bdi", null, title || formatDate(played_at)),
          " · ",
          unsent ? t("core.unsent") : t("core.round", { number: rounds_dealt + 1 }),
        ),
      ),
      icon("forward"),
    ),
    h(
      "span",
      { class: "row wrap resume-players" },
      atTable({ players })
        .slice(0, MOST_NAMED)
        .map((player) =>
          h("span", { class: "row" }, playerTag(player), h("span", { dir: "ltr" }, player.total)),
        ),
      players.length > MOST_NAMED && h("b", { dir: "ltr" }, `+${players.length - MOST_NAMED}`),
    ),
  );

/** @param {import("../model/ledger.js").Ledger} ledger @returns {Unfinished} */
function unfinished(ledger) {
  const { sheet } = ledger;
  return { ...sheet, rounds_dealt: dealtIn(sheet.rounds), unsent: !standalone && isUnsent(ledger) };
}

/** This phone's own come at once. The server then corrects them, and adds those of other devices. */
function offers() {
  const element = h("div", { class: "stack offers" });
  const draw = (/** @type {Unfinished[]} */ matches) =>
    redraw(
      element,
      matches.filter((match, index) => match.unsent || index < MOST_OFFERED).map(offer),
    );
  draw(
    keptLedgers()
      .filter((each) => isUnsent(each) || each.sheet.status === "playing")
      .map(unfinished),
  );

  async function refresh() {
    await Promise.all(keptLedgers().map((each) => each.send()));
    if (!session()) return;
    const { results } = await api.get(
      `/matches?kind=scorecard&status=playing&page_size=${MOST_OFFERED}`,
    );
    const unsent = keptLedgers().filter(isUnsent).map(unfinished);
    draw([...unsent, ...results.filter(({ id }) => !unsent.some((each) => each.id === id))]);
  }
  refresh().catch(() => {});
  return element;
}

/** @param {Page} page */
export default async function home({ root }) {
  const [reference, groups] = await Promise.all([
    rulesReference(),
    groupShortcuts({ online: false }),
  ]);
  // Fetched now, while there is a connection: the game may have to start without one.
  app.prefetch("score/scorecard").catch(console.warn);
  root.append(
    front({
      headline: t("score.headline"),
      pitch: t("score.pitch"),
      cards: ["JK", "3S", "AH"],
      unfinished: [offers(), groups],
      setup: setup(reference),
      join: standalone ? null : { href: "/score/join", label: t("score.have_code") },
      aside:
        !standalone &&
        h("a", { class: "button quiet", href: "/groups" }, icon(GROUP_ICON), t("score.groups")),
    }),
  );
}
