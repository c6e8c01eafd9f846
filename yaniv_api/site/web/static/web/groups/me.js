// Tapping one's own name.

import { api, setName } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { chosenName } from "../lib/session.js";
import { addressOf, mayEdit, written } from "../model/groups.js";
import { button, field } from "../widgets/controls.js";
import { openForm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { personOf, personTag, regulars } from "../widgets/people.js";
import { whoIs } from "../widgets/roster-names.js";
import { hint, subpage } from "./frame.js";

/** Where the user was going when they were asked. @param {Group} group */
const onward = (group) =>
  new URLSearchParams(location.search).has("online")
    ? addressOf(group, "start", { online: "1" })
    : addressOf(group);

/** @param {Group} group @param {{id: string, name: string}} person */
async function claim(group, { id, name }) {
  // A name that came from tapping the wrong person goes when that is put right.
  const borrowed = [personOf(group, group.your_person)?.name, ""].includes(chosenName());
  if (borrowed) await setName(name);
  await written(group, api.post(`/groups/${group.id}/people/${id}/claim`));
  await navigate(onward(group), { replace: true });
}

/** @param {Group} group */
function addMyself(group) {
  const input = field(t("core.your_name"), {
    name: "name",
    value: chosenName(),
    required: true,
    autofocus: true,
  });
  openForm(t("groups.not_listed"), input, t("groups.add"), async (typed) => {
    const who = await whoIs(group, typed.name);
    if (!who) return false;
    const { name } = who;
    const id =
      who.person ?? (await written(group, api.post(`/groups/${group.id}/people`, { name }))).id;
    await claim(group, { id, name });
  });
}

/** @param {Group} group */
function content(group) {
  const { id, your_person, members } = group;
  const names = regulars(group).map((person) => {
    // It can still be tapped, by the same person on another phone.
    const taken = person.id !== your_person && members.some((each) => each.person === person.id);
    const label = [
      personTag(group, person),
      taken && h("small", { class: "muted" }, t("groups.taken")),
    ];
    return button(label, () => claim(group, person), {
      class: taken && "taken",
      "aria-label": t("groups.i_am", { name: person.name }),
      "aria-description": taken ? t("groups.taken") : null,
      "aria-pressed": person.id === your_person,
      "data-key": person.id,
    });
  });
  const release = () =>
    written(group, api.delete(`/groups/${id}/people/${your_person ?? ""}/claim`));
  return [
    hint(t("groups.me_text")),
    h("div", { class: "group-names" }, names),
    mayEdit(group) && button([icon("plus"), t("groups.not_listed")], () => addMyself(group)),
    your_person
      ? button(t("groups.none_is_me"), release, { class: "quiet" })
      : h("a", { class: "button quiet", href: addressOf(group) }, t("groups.just_looking")),
  ];
}

/** @param {Page} page */
export default async function me(page) {
  await subpage(page, t("groups.me_title"), content);
}
