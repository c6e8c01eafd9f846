// Bringing earlier matches in: first which, then who is who in them.

import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { formatDate, listOf, t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { addressOf, mayEdit } from "../model/groups.js";
import { button } from "../widgets/controls.js";
import { atTable, nameOf } from "../widgets/seats.js";
import { emptyState } from "../widgets/states.js";
import { hint, linkRow, rowList, section, subpage, viewersCannot } from "./frame.js";
import { pagedMatches } from "./paging.js";
import { whoIsWho } from "./who-is-who.js";

const MOST_AT_ONCE = 500;

/** @param {Group} group */
const draftKey = ({ id }) => `my.bringing.${id}`;

/** @param {MatchRow} match @param {boolean} checked */
function option(match, checked) {
  const when = formatDate(match.played_at, { dateStyle: "medium", timeStyle: "short" });
  return h(
    "li",
    null,
    h(
      "label",
      { class: "row group-option" },
      h("input", { type: "checkbox", value: match.id, checked }),
      h(
        "span",
        { class: "grow" },
        h("b", null, listOf(atTable(match).map(nameOf))),
        " ",
        h("small", { class: "muted" }, when, match.title && [" · ", h("bdi", null, match.title)]),
      ),
    ),
  );
}

/** @param {Group} group */
async function choosing(group) {
  /** @type {string[]} */
  const earlier = recall(draftKey(group)) ?? [];
  const rows = await pagedMatches(
    "/matches?status=finished",
    (match) => (match.can_bring_in ? option(match, earlier.includes(match.id)) : null),
    100,
  );
  if (!rows)
    return emptyState({
      icon: "history",
      title: t("groups.nothing_to_bring"),
      text: t("groups.nothing_to_bring_text"),
    });
  const boxes = () => [...list.querySelectorAll("input")];
  const chosen = () =>
    boxes()
      .filter(({ checked }) => checked)
      .map(({ value }) => value);
  const keepChoice = () => remember(draftKey(group), chosen());
  const list = h("div", { class: "stack", onchange: keepChoice }, rows);
  function chooseAll() {
    const checked = chosen().length < boxes().length;
    for (const box of boxes()) box.checked = checked;
    keepChoice();
  }
  function next() {
    if (!chosen().length) throw t("groups.choose_a_match");
    if (chosen().length > MOST_AT_ONCE) throw t("groups.too_many_matches", { most: MOST_AT_ONCE });
    keepChoice();
    return navigate(addressOf(group, "bring-in", { step: "people" }));
  }
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      h("div", { class: "grow" }, hint(t("groups.bring_text"))),
      button(t("groups.choose_all"), chooseAll),
    ),
    list,
    h("div", { class: "group-foot" }, button(t("groups.next"), next, { class: "primary wide" })),
  );
}

/** @param {Group} group */
const fromFiles = (group) =>
  section(
    t("groups.from_file"),
    rowList(linkRow(`/import?group=${group.id}`, t("history.import"), t("history.import_hint"))),
  );

/** @param {Page} page */
export default async function bringIn(page) {
  const [match, matching] = [page.query.get("match"), page.query.has("step")];
  /** @type {Promise<Child> | undefined} */
  let made;

  /** @param {Group} group */
  async function step(group) {
    await loadArea("history");
    const ids = match ? [match] : matching && recall(draftKey(group));
    if (ids?.length) return whoIsWho(group, ids, () => remember(draftKey(group), undefined));
    return [await choosing(group), fromFiles(group)];
  }

  // Made once, so that news of the group takes nothing that was chosen.
  const content = (/** @type {Group} */ group) =>
    mayEdit(group) ? (made ??= step(group)) : viewersCannot();
  await subpage(page, t("groups.bring_in"), content, { back: matching ? "bring-in" : "" });
}
