// The roster: adding, renaming, archiving and removing people, and merging two who are one.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf, mayEdit, written } from "../model/groups.js";
import { button, field } from "../widgets/controls.js";
import { confirmed, openForm } from "../widgets/dialog.js";
import { GROUP_ICON, icon } from "../widgets/icons.js";
import { everyone, personTag, regulars } from "../widgets/people.js";
import { whoIs } from "../widgets/roster-names.js";
import { emptyState } from "../widgets/states.js";
import { hint, linkRow, rowList, section, subpage } from "./frame.js";
import { mergeList, openMerge } from "./merging.js";

/** @param {Group} group @param {Person} person */
const pageOf = (group, { player_key }) =>
  addressOf(group, "person", { key: player_key, season: "all" });

/** @param {Group} group */
function add(group) {
  const input = field(t("core.name"), { name: "name", required: true, autofocus: true });
  openForm(t("groups.add_person"), input, t("groups.add"), async (typed) => {
    const who = await whoIs(group, typed.name);
    if (!who) return false;
    if (who.person) throw t("groups.on_roster", { name: who.name });
    await written(group, api.post(`/groups/${group.id}/people`, { name: who.name }));
  });
}

/** @param {Group} group @param {Person} person */
function edit(group, person) {
  const { name, archived } = person;
  const path = /** @type {const} */ (`/groups/${group.id}/people/${person.id}`);
  /** @param {string} label @param {string} detail @param {() => unknown} action */
  const choice = (label, detail, action) =>
    button(
      h("span", { class: "grow" }, label, " ", h("small", { class: "muted" }, detail)),
      async () => (await action()) !== false && dialog.close(),
      { class: "quiet" },
    );
  const remove = async () =>
    (await confirmed({ title: t("groups.remove_name", { name }), action: t("core.remove") })) &&
    written(group, api.delete(path));
  const archive = () => written(group, api.patch(path, { archived: !archived }));
  const input = field(t("core.name"), { name: "name", value: name, required: true });
  const dialog = openForm(name, input, t("groups.rename"), (typed) =>
    typed.name === name ? null : written(group, api.patch(path, { name: typed.name })),
  );
  dialog
    .querySelector("form")
    ?.after(
      rowList(
        linkRow(pageOf(group, person), t("groups.their_record")),
        archived
          ? choice(t("groups.unarchive"), t("groups.unarchive_hint"), archive)
          : choice(t("groups.archive"), t("groups.archive_hint"), archive),
        everyone(group).length > 1 &&
          choice(t("groups.merge"), t("groups.merge_hint"), () => openMerge(group, person)),
        choice(t("core.remove"), t("groups.remove_hint"), remove),
      ),
    );
}

/** @param {Group} group @param {Person} person */
function row(group, person) {
  if (!mayEdit(group)) return linkRow(pageOf(group, person), personTag(group, person));
  const label = [
    h("span", { class: "grow" }, personTag(group, person)),
    person.id === group.your_person && h("span", { class: "badge gold" }, t("groups.you")),
    icon("edit"),
  ];
  return button(label, () => edit(group, person), {
    class: "quiet",
    "aria-label": person.name,
    "data-key": person.id,
  });
}

/** @param {Group} group */
async function content(group) {
  const rows = (/** @type {Person[]} */ people) => rowList(people.map((each) => row(group, each)));
  const [playing, archived] = [regulars(group), everyone(group).filter((each) => each.archived)];
  return [
    mayEdit(group) &&
      button([icon("plus"), t("groups.add_person")], () => add(group), { "data-key": "add" }),
    playing.length
      ? rows(playing)
      : emptyState({ icon: GROUP_ICON, title: t("groups.roster_empty") }),
    archived.length > 0 &&
      section(t("groups.archived"), hint(t("groups.archive_hint")), rows(archived)),
    await mergeList(group),
  ];
}

/** @param {Page} page */
export default async function roster(page) {
  await subpage(page, t("groups.roster"), content, { back: "settings" });
}
