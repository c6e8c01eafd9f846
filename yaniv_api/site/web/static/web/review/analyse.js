// "What should I have done?": a position from a real table, judged as it is tapped in.

import { Problem } from "../lib/api.js";
import { announce, h, redraw } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { changedRules } from "../model/rules.js";
import { pageBar } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { copyable, sendButton } from "../widgets/share.js";
import { codesAsSigns, steadySigns } from "../widgets/signs.js";
import { failure, loading } from "../widgets/states.js";
import { explain } from "../widgets/toast.js";
import { answer } from "./answer.js";
import { Editor, rivalName } from "./editor.js";
import { fetchAnalysis } from "./fetching.js";
import { loadLooks } from "./moves.js";
import { asksAboutGroup, queryOf, readPosition } from "./position.js";
import { fromScorecard } from "./seating.js";

// A burst of taps makes one request, and one change of address, of which Safari allows few.
const SETTLE_MS = 350;
const GIVE_UP_MS = 20_000;

/** @param {string} title @param {string} cause */
const refusal = (title, cause) =>
  h(
    "div",
    { class: "analyse-refusal", role: "alert" },
    icon("warning"),
    h("p", null, h("b", null, title), cause),
  );

const passOn = () =>
  h(
    "section",
    { class: "stack" },
    h("h3", null, t("review.pass_on")),
    copyable(t("core.link"), location.href),
    sendButton(location.href),
  );

/** @param {Position} position @param {Rules} defaults */
const requestFor = (position, defaults) => ({
  ...position,
  rules: changedRules(defaults, position.rules),
  rivals: position.rivals.map((rival, index) => ({ ...rival, name: rivalName(rival, index) })),
  thrown_group: asksAboutGroup(position) ? position.thrown_group : undefined,
});

/** @param {Page} page */
export default async function analyse({ root, query, signal, setTitle }) {
  setTitle(t("review.analyse"));
  const [reference] = await Promise.all([rulesReference(), loadLooks()]);
  const { position, unreadable } = readPosition(query, reference);
  const scorecard = await fromScorecard(query.get("scorecard"), position, () => {
    editor.draw();
    changed();
  });
  const editor = new Editor(position, reference, changed);
  const result = h("div", { class: "stack analyse-result" });
  let [settling, latest] = [0, 0];
  let asking = new AbortController();
  signal.addEventListener("abort", dropQuestion);

  function dropQuestion() {
    latest++;
    clearTimeout(settling);
    asking.abort();
  }

  function changed() {
    dropQuestion();
    result.setAttribute("aria-busy", "true");
    settling = setTimeout(() => {
      history.replaceState(history.state, "", `/analyse?${queryOf(position, reference.defaults)}`);
      judge();
    }, SETTLE_MS);
  }

  /** @returns {Promise<{content: Child, blamed?: string}>} */
  async function outcome() {
    if (!position.hand.length || !position.discard.length)
      return { content: h("p", { class: "muted analyse-prompt" }, t("review.prompt")) };
    if ([position, ...position.rivals].some(({ total }) => Number.isNaN(total)))
      return { content: refusal(t("review.impossible"), t("review.bad_total")) };
    try {
      const analysis = await fetchAnalysis(requestFor(position, reference.defaults), asking.signal);
      return { content: [answer(analysis), passOn()] };
    } catch (error) {
      if (!(error instanceof Problem) || error.retryable) return { content: failure(error, judge) };
      return {
        content: refusal(t("review.impossible"), codesAsSigns(steadySigns(explain(error)))),
        blamed: error.errors[0]?.pointer,
      };
    }
  }

  async function judge() {
    const request = ++latest;
    asking.abort();
    const own = (asking = new AbortController());
    setTimeout(() => own.abort(), GIVE_UP_MS);
    if (!result.querySelector(".analyse-best")) redraw(result, loading());
    const { content, blamed } = await outcome();
    if (request !== latest || signal.aborted) return;
    result.removeAttribute("aria-busy");
    redraw(result, content);
    editor.blame(blamed ?? null);
    const reasons = result.querySelector(".move-reasons");
    if (reasons) announce(`${t("review.answer")}: ${reasons.textContent}`);
  }

  root.append(
    h(
      "div",
      { class: "page analyse" },
      pageBar(scorecard?.path ?? "/rules", t("review.analyse")),
      h("div", { class: "stack" }, scorecard?.choice, editor.table, editor.more),
      result,
    ),
  );
  if (unreadable.length)
    redraw(
      result,
      refusal(t("review.damaged"), t("review.unreadable", { words: listOf(unreadable) })),
    );
  else judge();
}
