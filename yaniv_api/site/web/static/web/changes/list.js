// Who changed what, newest first, a page at a time.

import { api, Problem } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { formatDate, listOf, t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { button, pageBar, segmented } from "../widgets/controls.js";
import { rulesReference } from "../widgets/rules-picker.js";
import { emptyState, failure } from "../widgets/states.js";
import { toast } from "../widgets/toast.js";
import { EDITS, inWords } from "./words.js";

/** @typedef {Schemas["Change"]} Change */
/** @typedef {`/${"scorecards" | "groups"}/${string}/changes?${string}`} Address */

const DOUBLE_TAP_MS = 400;
const A_WEEKDAY_IS_ENOUGH_MS = 6 * 86_400_000;

/** @param {string} at */
function when(at) {
  const recent = Date.now() - Date.parse(at) < A_WEEKDAY_IS_ENOUGH_MS;
  const inWords = recent
    ? formatDate(at, { weekday: "long", hour: "numeric", minute: "2-digit" })
    : formatDate(at, { dateStyle: "medium", timeStyle: "short" });
  return h("time", { datetime: at }, inWords);
}

/** @param {Change} change */
function author({ by }) {
  if (!by) return t("changes.someone");
  return by.user ? by.name : t("changes.deleted_user", { name: by.name });
}

/** One that was taken out may no longer open. @param {Change} change */
function matchOf({ type, about }) {
  if (!about) return null;
  const name = about.title || listOf(about.players.map((each) => each.name));
  const label = [h("bdi", null, name), " · ", formatDate(about.played_at)];
  if (type === "match_taken_out") return h("small", { class: "muted" }, label);
  return h("a", { class: "change-match", href: `/matches/${about.id}` }, h("small", null, label));
}

/** @param {Change} change @param {() => Promise<void>} reload */
async function putBack({ id, match }, reload) {
  try {
    await api.post(`/scorecards/${match ?? ""}/changes/${id}/put-back`);
  } catch (error) {
    if (error instanceof Problem && !error.retryable) await reload();
    throw error;
  }
  await reload();
  toast(t("changes.was_put_back"));
}

/**
 * @param {Page} page
 * @param {{of: "scorecards" | "groups", name: string, back: string, none: string}} subject
 */
export async function changesPage({ root, id, setTitle }, { of, name, back, none }) {
  const reference = await rulesReference();
  const body = h("div", { class: "stack" });
  let [everything, latest] = [false, 0];

  /** @param {Change} change */
  const row = (change) =>
    h(
      "li",
      null,
      h(
        "div",
        { class: "grow" },
        h(
          "p",
          { class: "change-by" },
          h("bdi", null, author(change)),
          t("changes.comma"),
          when(change.at),
        ),
        inWords(change, reference).map((line) => h("p", null, line)),
        of === "groups" && matchOf(change),
      ),
      change.can_put_back && button(t("changes.put_back"), () => putBack(change, reload)),
    );

  async function reload() {
    const request = ++latest;
    const types = new URLSearchParams(everything ? [] : EDITS.map((type) => ["type", type]));
    const [rows, foot] = [
      h("ul", { class: "panel list change-list" }),
      h("div", { class: "stack" }),
    ];
    /** @param {Address} address @returns {Promise<void>} */
    async function extend(address) {
      const { results, next } = await api.get(address);
      rows.append(...results.map(row));
      redraw(foot, next && button(t("changes.more"), () => extend(next)));
    }
    const empty = { icon: "check", title: t("changes.none"), text: none };
    const content = await extend(`/${of}/${id}/changes?${types}`).then(
      () => (rows.childElementCount ? [rows, foot] : emptyState(empty)),
      (error) => failure(error, show),
    );
    if (request !== latest) return;
    // A double tap would land on the change that its first half made, and put that back too.
    rows.classList.toggle("just-redrawn", body.hasChildNodes());
    setTimeout(() => rows.classList.remove("just-redrawn"), DOUBLE_TAP_MS);
    redraw(body, content);
  }

  /** @type {[boolean, string][]} */
  const choices = [
    [false, t("changes.edits")],
    [true, t("changes.everything")],
  ];
  const filter = segmented(t("changes.show"), choices, everything, (chosen) => {
    everything = chosen;
    reload();
  });
  await reload();
  setTitle(t("core.changes"));
  const bar = pageBar(back, [t("core.changes"), " ", h("small", null, h("bdi", null, name))]);
  root.append(h("div", { class: "page narrow change-page" }, bar, filter, body));
}
