// The second step: what was understood, read again after each answer, until the user stores it.

import { api, Problem } from "../lib/api.js";
import { announce, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { button, pageBar } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { failure, loading } from "../widgets/states.js";
import { asking } from "./asking.js";
import { Options } from "./options.js";
import { refused } from "./refused.js";
import { sheet, showCellInQuestion } from "./sheet.js";
import { changedMatches, summary, understood } from "./understood.js";

/** @typedef {import("./draft.js").Reading} Reading */

/** Without them the sheet can still be imported, so a failure is passed over. */
async function groupsThatTakeMatches() {
  const { results } = await api.get("/groups?page_size=100").catch(() => ({ results: [] }));
  return results.filter(({ role }) => role !== "viewer");
}

/** @param {string} group @returns {Promise<Person[]>} */
async function peopleOf(group) {
  const { people } = group ? await api.get(`/groups/${group}`) : { people: [] };
  return people.filter((/** @type {Person} */ { merged_into }) => !merged_into);
}

/** @param {Reading} reading */
function storeLabel({ imported, replaced }) {
  if (!replaced) return imported ? t("import.store", { count: imported }) : t("import.nothing_new");
  return imported
    ? t("import.store_and_replace", { imported, replaced })
    : t("import.replace", { count: replaced });
}

/** @param {import("./draft.js").Draft} draft @param {string} start The first step's address. @param {AbortSignal} signal */
export function previewing(draft, start, signal) {
  /** @param {string} [kind] */
  const part = (kind) => h("div", { class: ["stack", kind] });
  const [lead, read, rest] = ["import-lead", "import-read", "import-rest"].map(part);
  const [group, layouts, more] = [part(), part(), part()];
  const foot = h("div", { class: "import-foot" });
  const options = new Options(draft, refresh);
  /** @type {{id: string, name: string}[]} */
  let groups = [];
  let request = new AbortController();
  signal.addEventListener("abort", () => request.abort());

  function drawOptions() {
    redraw(group, options.group(groups));
    // Not under the fingers of someone who is typing a limit.
    if (document.activeElement?.getAttribute("data-key") !== "limit") redraw(more, options.more());
  }

  async function store() {
    // Someone else may have imported it meanwhile, which is a new question.
    await draft
      .store()
      .catch((error) => (error.questions?.length ? refresh() : Promise.reject(error)));
    if (draft.stored && !signal.aborted) await show();
  }

  /** @param {() => unknown} change */
  async function answering(change) {
    change();
    await refresh();
    scrollTo(0, 0);
    lead.querySelector("h2")?.focus();
  }

  /** @param {Schemas["Question"]} question @param {Child} [evidence] */
  const ask = (question, evidence) =>
    asking(question, (query) => answering(() => draft.answer(query)), evidence);

  const wayBack = () =>
    draft.hasAnswers &&
    button([icon("undo"), t("import.last_answer")], () => answering(() => draft.takeAnswerBack()), {
      class: "quiet",
    });

  /** @param {Reading} reading @param {Person[]} people */
  function drawReading(reading, people) {
    const [question] = reading.questions;
    /** @param {string} key @param {string} role */
    const onRole = (key, role) => options.choose("column", `${key}:${role}`);
    const isAboutStored = question?.code === "changed_matches";
    const top = question
      ? ask(question, isAboutStored && changedMatches(reading))
      : summary(reading);
    redraw(lead, top, wayBack());
    redraw(read, reading.excerpt.length > 0 && sheet(reading.excerpt, onRole, question?.cell));
    showCellInQuestion(read);
    redraw(layouts, !question && options.layouts(reading));
    redraw(rest, !question && understood(reading, options, people));
    const disabled = !reading.imported && !reading.replaced && !draft.all("person").length;
    redraw(
      foot,
      !question && button(storeLabel(reading), store, { class: "primary wide", disabled }),
    );
    announce(question?.detail ?? storeLabel(reading));
  }

  /** @param {unknown} error */
  function drawFailure(error) {
    for (const each of [read, layouts, rest, foot]) redraw(each);
    if (!(error instanceof Problem) || error.retryable)
      return redraw(lead, failure(error, refresh));
    const [question] = error.questions;
    redraw(lead, question ? ask(question) : refused(error, options, start), wayBack());
  }

  async function refresh() {
    request.abort();
    const own = (request = new AbortController());
    page.setAttribute("aria-busy", "true");
    foot.querySelector("button")?.setAttribute("disabled", "");
    try {
      const found = await Promise.all([draft.preview(own.signal), peopleOf(draft.chosen("group"))]);
      if (own.signal.aborted) return;
      drawReading(...found);
    } catch (error) {
      if (own.signal.aborted) return;
      drawFailure(error);
    }
    page.removeAttribute("aria-busy");
    drawOptions();
  }

  const page = h(
    "div",
    { class: "page import-preview" },
    pageBar(start, h("bdi", null, draft.name || t("import.pasted"))),
    lead,
    h(
      "div",
      { class: "stack import-options" },
      read,
      layouts,
      group,
      h("details", { class: "panel" }, h("summary", null, t("import.more")), more),
    ),
    rest,
    foot,
  );
  if (session()) {
    groupsThatTakeMatches().then((found) => {
      groups = found;
      drawOptions();
    });
  }
  lead.append(loading());
  drawOptions();
  refresh();
  return page;
}
