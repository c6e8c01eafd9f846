// What a scorecard shows: the felt, with the verdict and the totals, and the paper below it.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { standalone } from "../lib/place.js";
import { keptGroup } from "../model/groups.js";
import { findLedger, isOnServer } from "../model/ledger.js";
import { rematchHere, startRematch } from "../model/opening.js";
import { dealtIn, isDealt } from "../model/provisional.js";
import { recalled } from "../model/undone.js";
import { shareButton } from "../share/button.js";
import { totalsChart } from "../widgets/chart.js";
import { button, iconButton, pageBar } from "../widgets/controls.js";
import { groupOffer } from "../widgets/group-links.js";
import { icon } from "../widgets/icons.js";
import { backupOffer, keepOffer } from "../widgets/keep-offer.js";
import { limitInWords } from "../widgets/rules-picker.js";
import { namesOf } from "../widgets/seats.js";
import { editedLink, places, roundName, roundSheet } from "../widgets/sheet.js";
import { dues, stakeInWords } from "../widgets/stakes.js";
import { reportFailure } from "../widgets/toast.js";
import { verdict } from "../widgets/verdict.js";
import { board } from "./board.js";
import { openMenu, resultOf } from "./menu.js";
import { mayEdit } from "./rights.js";
import { correctRound, enterRound, undoRound } from "./rounds.js";
import { openNew } from "./setup.js";
import { claim, claimPanel, isUnknown, share } from "./sharing.js";
import { reopen, waiting } from "./waiting.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

/** @param {Card} sheet */
function roundsLeft(sheet) {
  const { max_rounds } = sheet.rules;
  if (!max_rounds || sheet.status === "finished") return null;
  return t("score.rounds_left", { count: max_rounds - dealtIn(sheet.rounds) });
}

/** The last verdict, then the totals or the places. @param {Ledger} ledger @param {Card} sheet @param {string} heading */
export function felt(ledger, sheet, heading) {
  const facts = [
    sheet.title || keptGroup(sheet.group)?.name,
    limitInWords(sheet.rules),
    stakeInWords(sheet.stake),
    roundsLeft(sheet),
    sheet.role === "viewer" && t("score.watching"),
  ];
  return h(
    "div",
    { class: "felt scorecard-table stack" },
    pageBar(
      keptGroup(sheet.group) ? `/groups/${sheet.group}` : "/",
      [
        heading,
        " ",
        h(
          "small",
          null,
          facts.filter(Boolean).map((fact) => h("bdi", null, fact)),
        ),
      ],
      !standalone &&
        iconButton("qr", t("score.share"), () => share(ledger), { "data-key": "share" }),
      iconButton("more", t("score.menu"), () => openMenu(ledger), { "data-key": "menu" }),
    ),
    waiting(ledger, sheet),
    lastVerdict(ledger, sheet),
    sheet.status === "finished" ? ending(ledger, sheet) : inPlay(ledger, sheet),
  );
}

/** @param {Ledger} ledger @param {Card} sheet */
function lastVerdict(ledger, sheet) {
  const { rounds, players, rules, next_starter, stopped } = sheet;
  const round = rounds.findLast(({ counted }) => counted);
  if (!round || stopped) return null;
  const next = next_starter !== null && t("core.starts_next", { name: players[next_starter].name });
  const undoable = mayEdit(sheet) && round === rounds.at(-1);
  return verdict(
    { ...round, label: isDealt(round) && roundName(sheet, round) },
    players,
    rules,
    h("b", { class: "verdict-next" }, next),
    round.provisional && h("span", { class: "badge unconfirmed" }, t("score.provisional")),
    undoable &&
      button([icon("undo"), t("core.undo")], () => undoRound(ledger, sheet), {
        class: "quiet",
        "data-key": "undo",
      }),
  );
}

/** @param {Ledger} ledger @param {Card} sheet */
function inPlay(ledger, sheet) {
  if (sheet.role === "viewer") {
    const seatless = isUnknown(sheet);
    return h(
      "div",
      { class: "stack in-play" },
      seatless && h("h2", { class: "prompt" }, t("score.tap_your_name")),
      board(sheet, (player) =>
        seatless && !player.claimed_by ? () => claim(ledger, player).catch(reportFailure) : null,
      ),
    );
  }
  const wereThere = recalled(ledger.kept, sheet);
  return h(
    "div",
    { class: "stack in-play calling" },
    h("h2", { class: "prompt" }, t("score.who_called")),
    board(
      sheet,
      ({ id, out }) => (out && !wereThere.includes(id) ? null : () => enterRound(ledger, id)),
      button(t("score.nobody_called"), () => enterRound(ledger, null), {
        class: "quiet no-caller",
        "data-key": "nobody",
      }),
    ),
  );
}

/** Asking for one that there already is gives the same one to everyone. @param {Ledger} ledger */
async function rematch(ledger) {
  const { rematch_id } = ledger.sheet;
  const known = rematchHere(ledger) ?? (rematch_id && findLedger(rematch_id));
  return navigate(known ? known.path : await openNew(startRematch(ledger)));
}

/** @param {Ledger} ledger @param {Card} sheet */
function ending(ledger, sheet) {
  const { players, winners, role, rematch_id, stopped } = sheet;
  const isUnderWay = rematch_id || rematchHere(ledger);
  const label = [icon("again"), isUnderWay ? t("score.to_rematch") : t("core.rematch")];
  return [
    winners.length > 0 &&
      h(
        "h2",
        { class: "triumph" },
        icon("crown"),
        h(
          "span",
          null,
          t("core.wins", { names: namesOf(players, winners), count: winners.length }),
        ),
      ),
    places(sheet),
    dues(sheet),
    sheet.edited && editedLink(`${ledger.path}/changes`),
    role === "viewer"
      ? rematch_id &&
        h("a", { class: "button primary wide", href: `/scorecards/${rematch_id}` }, label)
      : button(label, () => rematch(ledger), { class: "primary wide", "data-key": "rematch" }),
    shareButton(() => resultOf(ledger), { class: "wide" }),
    // A group can be made only of a match that the server has.
    (sheet.group || (isOnServer(ledger) && !sheet.provisional)) && groupOffer(sheet),
    stopped &&
      mayEdit(sheet) &&
      button(t("score.reopen"), () => reopen(ledger), {
        class: "quiet",
      }),
  ];
}

/** The sheet and the chart. @param {Ledger} ledger @param {Card} sheet */
export function paper(ledger, sheet) {
  const writes = mayEdit(sheet);
  /** @type {((round: ScoredRound, seat?: number) => void) | undefined} */
  const onRound = writes ? ({ id = "" }, seat) => correctRound(ledger, id, seat) : undefined;
  const played = sheet.rounds.length > 0;
  const advice = writes ? t("score.tap_to_correct") : sheet.role !== "viewer" && t("score.kept");
  const hint = played ? advice : t("score.no_rounds");
  const finished = sheet.status === "finished";
  // Whoever set the game up has the rounds to see to first.
  const claimsLater = sheet.role === "owner" && !finished;
  return h(
    "div",
    { class: "page scorecard-record" },
    (finished || sheet.role === "scorer") && claimPanel(ledger, sheet),
    finished && (standalone ? backupOffer() : keepOffer()),
    sheet.note && h("p", { class: "panel scorecard-note", dir: "auto" }, sheet.note),
    h(
      "section",
      { class: "stack" },
      h(
        "div",
        { class: "row wrap rounds-head" },
        h("h2", null, t("core.rounds")),
        h("small", { class: "muted" }, hint),
      ),
      played &&
        roundSheet(sheet, { onRound, newestFirst: true, changes: `${ledger.path}/changes` }),
    ),
    played &&
      h("section", { class: "panel stack" }, h("h2", null, t("score.totals")), totalsChart(sheet)),
    claimsLater && claimPanel(ledger, sheet),
  );
}
