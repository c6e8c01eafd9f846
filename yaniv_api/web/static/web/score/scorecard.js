// The view of one scorecard, kept in step with the server and the other phones.

import { api } from "../core/api.js";
import { keepAwake } from "../core/awake.js";
import { announce, h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { follow } from "../core/stream.js";
import { totalsChart } from "../ui/chart.js";
import { button, iconButton, pageBar } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { keepOffer } from "../ui/keep-offer.js";
import { namesOf } from "../ui/seats.js";
import { places, roundSheet } from "../ui/sheet.js";
import { failure } from "../ui/states.js";
import { reportFailure } from "../ui/toast.js";
import { verdict } from "../ui/verdict.js";
import { board } from "./board.js";
import { isUnsent, keep, openLedger } from "./ledger.js";
import { openMenu } from "./menu.js";
import { correctRound, enterRound, openKeypad, undoRound } from "./rounds.js";
import { claim, claimPanel, share } from "./sharing.js";
import { waiting } from "./waiting.js";

/** @typedef {import("./ledger.js").Ledger} Ledger */

/** @param {Page} page */
export default async function scorecard({ root, id, signal, setTitle }) {
  const ledger = await openLedger(id);
  if (signal.aborted) return;
  let following = false;
  let told = "";

  function draw() {
    if (!ledger.kept) return;
    const { sheet } = ledger;
    const heading =
      sheet.status === "finished"
        ? t("score.final")
        : t("core.round", { number: sheet.rounds.length + 1 });
    setTitle(sheet.title || heading);
    redraw(
      root,
      h("div", { class: "scorecard" }, table(ledger, sheet, heading), record(ledger, sheet)),
    );
    const news = root.querySelector(".verdict-call");
    if (news && news.textContent !== told) {
      announce((told = news.textContent));
      news.classList.add("fresh");
    }
    if (following || ledger.kept.unborn) return;
    following = true;
    // A scorecard that was started offline has only now been given its id.
    history.replaceState(history.state, "", ledger.path);
    stayCurrent(ledger, root, signal);
  }

  ledger.addEventListener("change", draw, { signal });
  addEventListener("storage", ({ key }) => key?.endsWith(ledger.id) && draw(), { signal });
  draw();
  keepAwake(signal);
  ledger.send();
  const { entry } = ledger.kept;
  if (entry?.open) openKeypad(ledger, entry);
}

/** @param {Ledger} ledger @param {HTMLElement} root @param {AbortSignal} signal */
function stayCurrent(ledger, root, signal) {
  let refreshed = Promise.resolve();
  follow(ledger.path, {
    signal,
    onView(view) {
      ledger.accept(view);
      ledger.send();
    },
    onEvent({ seq }) {
      // One read answers a whole burst of events.
      const catchUp = () =>
        seq > ledger.kept?.view.version && !signal.aborted ? ledger.refresh() : undefined;
      refreshed = refreshed.then(catchUp).catch(() => {});
    },
    onStatus: (live) => ledger.setReachable(live),
    onGone(problem) {
      if (!ledger.kept || isUnsent(ledger)) return void ledger.send();
      ledger.forget();
      for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
      redraw(
        root,
        failure(problem, () => {}),
      );
    },
  });
}

/** The felt: the last verdict, then the totals or the places. @param {Ledger} ledger @param {Scorecard} sheet @param {string} heading */
function table(ledger, sheet, heading) {
  const facts = [
    sheet.title,
    t("core.limit", { limit: sheet.rules.limit }),
    sheet.role === "viewer" && t("score.watching"),
  ];
  return h(
    "div",
    { class: "felt scorecard-table stack" },
    pageBar(
      "/",
      [
        heading,
        " ",
        h(
          "small",
          null,
          facts.filter(Boolean).map((fact) => h("bdi", null, fact)),
        ),
      ],
      iconButton("qr", t("score.share"), () => share(ledger), { "data-key": "share" }),
      iconButton("more", t("score.menu"), () => openMenu(ledger), { "data-key": "menu" }),
    ),
    waiting(ledger),
    lastVerdict(ledger, sheet),
    sheet.status === "finished" ? ending(ledger, sheet) : inPlay(ledger, sheet),
  );
}

/** @param {Ledger} ledger @param {Scorecard} sheet */
function lastVerdict(ledger, { rounds, players, rules, next_starter, role, stopped }) {
  const round = rounds.findLast(({ counted }) => counted);
  if (!round || stopped) return null;
  const next =
    next_starter === null
      ? t("core.round", { number: round.number })
      : t("core.starts_next", { name: players[next_starter].name });
  const undoable = role !== "viewer" && round === rounds.at(-1);
  return verdict(
    round,
    players,
    rules,
    h("b", { class: "verdict-next" }, next),
    round.provisional && h("span", { class: "badge" }, t("score.provisional")),
    undoable &&
      button([icon("undo"), t("core.undo")], () => undoRound(ledger, round), {
        class: "quiet",
        "data-key": "undo",
      }),
  );
}

/** @param {Ledger} ledger @param {Scorecard} sheet */
function inPlay(ledger, sheet) {
  if (sheet.role === "viewer") {
    const seatless = sheet.your_seat === null;
    return h(
      "div",
      { class: "stack in-play" },
      seatless && h("h2", { class: "prompt" }, t("score.tap_your_name")),
      board(sheet, (player) =>
        seatless && !player.claimed_by ? () => claim(ledger, player).catch(reportFailure) : null,
      ),
    );
  }
  return h(
    "div",
    { class: "stack in-play" },
    h("h2", { class: "prompt" }, t("score.who_called")),
    board(sheet, ({ seat, out }) => (out ? null : () => enterRound(ledger, seat))),
    button(t("score.nobody_called"), () => enterRound(ledger, null), {
      class: "quiet no-caller",
      "data-key": "nobody",
    }),
  );
}

/** @param {Ledger} ledger @param {Scorecard} sheet */
function ending(ledger, sheet) {
  const { players, winners, role, rematch_id, stopped } = sheet;
  const rematch = async () => {
    await ledger.requireSent();
    await navigate(keep(await api.post(`${ledger.path}/rematch`)).path);
  };
  const label = [icon("again"), rematch_id ? t("score.to_rematch") : t("core.rematch")];
  return [
    winners.length > 0 &&
      h(
        "h2",
        { class: "triumph" },
        icon("crown"),
        t("core.wins", { names: namesOf(players, winners), count: winners.length }),
      ),
    places(sheet),
    role === "viewer"
      ? rematch_id &&
        h("a", { class: "button primary wide", href: `/scorecards/${rematch_id}` }, label)
      : button(label, rematch, { class: "primary wide", "data-key": "rematch" }),
    stopped &&
      role !== "viewer" &&
      button(t("score.reopen"), () => ledger.write("patch", "", { stopped: false }), {
        class: "quiet",
      }),
  ];
}

/** The paper: the sheet and the chart. @param {Ledger} ledger @param {Scorecard} sheet */
function record(ledger, sheet) {
  const writes = sheet.role !== "viewer";
  /** @type {((round: ScoredRound, seat?: number) => void) | undefined} */
  const onRound = writes ? (round, seat) => correctRound(ledger, round, seat) : undefined;
  const played = sheet.rounds.length > 0;
  const hint = played ? writes && t("score.tap_to_correct") : t("score.no_rounds");
  return h(
    "div",
    { class: "page scorecard-record" },
    (writes || sheet.status === "finished") && claimPanel(ledger, sheet),
    sheet.status === "finished" && keepOffer(),
    sheet.note && h("p", { class: "panel scorecard-note", dir: "auto" }, sheet.note),
    h(
      "section",
      { class: "stack" },
      h(
        "div",
        { class: "row wrap" },
        h("h2", { class: "grow" }, t("core.rounds")),
        h("small", { class: "muted" }, hint),
      ),
      played && roundSheet(sheet, { onRound, newestFirst: true }),
    ),
    played &&
      h("section", { class: "panel stack" }, h("h2", null, t("score.totals")), totalsChart(sheet)),
  );
}
