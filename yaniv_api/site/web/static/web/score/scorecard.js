// The view of one scorecard, kept in step with the server and the other phones.

import { keepAwake } from "../lib/awake.js";
import { announce, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { app, show } from "../lib/navigation.js";
import { standalone } from "../lib/place.js";
import { follow, pause } from "../lib/stream.js";
import { isOnServer, isUnsent } from "../model/ledger.js";
import { openLedger } from "../model/opening.js";
import { dealAt } from "../model/provisional.js";
import { question } from "../model/queue.js";
import { fetchRulesEditor } from "../widgets/rules-picker.js";
import { emptyState, failure } from "../widgets/states.js";
import { toast } from "../widgets/toast.js";
import { felt, paper } from "./panels.js";
import { resumeEntry } from "./rounds.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

const PREFETCH_AFTER_MS = 3000;

/** @param {Page} page */
export default async function scorecard({ root, id, signal, setTitle }) {
  const ledger = await openLedger(id);
  if (signal.aborted) return;
  const tellNews = newsTeller(root);
  const tellOfHandover = handoverTeller();
  const showQuestion = questionShower();
  let following = false;

  function draw() {
    if (!ledger.kept) return;
    const { sheet } = ledger;
    const heading =
      sheet.status === "finished" ? t("score.final") : t("core.round", { number: dealAt(sheet) });
    setTitle(sheet.title || heading);
    redraw(
      root,
      h("div", { class: "scorecard" }, felt(ledger, sheet, heading), paper(ledger, sheet)),
    );
    tellNews(sheet);
    tellOfHandover(sheet);
    showQuestion(ledger.kept);
    if (following || !isOnServer(ledger)) return;
    following = true;
    // A scorecard that was started offline has only now been given its id.
    history.replaceState(history.state, "", ledger.path);
    stayCurrent(ledger, root, signal);
  }

  /** @param {StorageEvent} event */
  function followOtherTab({ key }) {
    if (!key?.endsWith(ledger.id)) return;
    if (ledger.kept) draw();
    else show();
  }

  ledger.addEventListener("change", draw, { signal });
  addEventListener("storage", followOtherTab, { signal });
  addEventListener("keydown", chooseCallerByKey, { signal });
  draw();
  keepAwake(signal);
  ledger.send();
  resumeEntry(ledger);
  // The first screen needs it, and may next be opened with no connection.
  fetchRulesEditor().catch(() => {});
  prefetchLists(signal).catch(() => {});
}

/** So that both can list this game with no connection, even over plain http. @param {AbortSignal} signal */
async function prefetchLists(signal) {
  await pause(PREFETCH_AFTER_MS, signal);
  if (standalone || !navigator.onLine) return;
  await Promise.all(["score/home", "history/list"].map(app.prefetch));
}

/** A new verdict is read out, and its animations carry on across redraws. @param {HTMLElement} root */
function newsTeller(root) {
  let [told, toldAt] = ["", 0];
  return (/** @type {Card} */ { rounds }) => {
    const lines = root.querySelectorAll(".verdict-call, .verdict li, .verdict-next, .triumph");
    const news = [...lines].map((line) => line.textContent).join(". ");
    if (rounds.length + news !== told) {
      [told, toldAt] = [rounds.length + news, performance.now()];
      announce(news);
    }
    root.style.setProperty("--since-news", `${toldAt - performance.now()}ms`);
  };
}

/** It is at the top, and whoever has just made a correction is down at the sheet. */
function questionShower() {
  /** @type {string | undefined} */
  let asked;
  return (/** @type {Kept} */ kept) => {
    const key = question(kept)?.change.key;
    if (key && key !== asked) scrollTo(0, 0);
    asked = key;
  };
}

/** An owner who deletes a scorecard that others keep only leaves it, and they should know. */
function handoverTeller() {
  /** @type {Member | undefined} */
  let owner;
  return (/** @type {Card} */ { members, role }) => {
    const before = owner;
    owner = members.find((member) => member.role === "owner");
    if (!before || members.some(({ id }) => id === before.id)) return;
    const heir = role === "owner" ? "score.owner_left_you" : "score.owner_left";
    const names = { name: before.name, heir: owner?.name ?? "" };
    toast(t(owner ? heir : "score.owner_left_nobody", names), { action: t("core.close") });
  };
}

/** @param {import("../lib/api.js").Problem} problem */
function goneNotice(problem) {
  if (problem.status !== 404) return failure(problem, () => {});
  const actions = h("a", { class: "button", href: "/" }, t("core.go_home"));
  return emptyState({
    icon: "trash",
    title: t("score.gone_title"),
    text: t("score.gone_why"),
    actions,
  });
}

/** 1 is the first tile. @param {KeyboardEvent} event */
function chooseCallerByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
  const digit = event.key.normalize("NFKC").match(/^[1-9]$/)?.[0];
  const tile = digit && document.querySelectorAll(".calling .tile")[Number(digit) - 1];
  if (tile instanceof HTMLButtonElement) tile.click();
}

/** @param {Ledger} ledger @param {HTMLElement} root @param {AbortSignal} signal */
function stayCurrent(ledger, root, signal) {
  let refreshed = Promise.resolve();
  follow(ledger.path, {
    signal,
    async onView(view) {
      // Either an answer overtook it or the server has lost something. A fresh read tells which.
      if (view.version < ledger.kept?.view.version) await ledger.refresh().catch(() => {});
      else ledger.accept(view);
      ledger.send();
    },
    onEvent({ seq }) {
      // One read answers a whole burst of events.
      refreshed = refreshed.then(() => ledger.catchUp(seq, signal));
    },
    onStatus: (live) => ledger.setReachable(live),
    onGone(problem) {
      if (!ledger.kept) return;
      if (isUnsent(ledger)) return ledger.refuse(problem);
      ledger.forget();
      for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
      redraw(root, goneNotice(problem));
    },
  });
}
