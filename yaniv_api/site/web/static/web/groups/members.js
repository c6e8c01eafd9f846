// Who can see a group, and in which role.

import { api } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { mayEdit, written } from "../model/groups.js";
import { linkPanel } from "../share/link.js";
import { button } from "../widgets/controls.js";
import { confirmed, openDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { personOf } from "../widgets/people.js";
import { reportFailure, toast } from "../widgets/toast.js";
import { hint, rowList, subpage } from "./frame.js";
import { invite } from "./invite.js";

/** The name that they tapped. One person's several browsers are numbered. @param {Group} group @param {GroupMember} member */
function nameOf(group, member) {
  const plain = (/** @type {GroupMember} */ each) =>
    personOf(group, each.person)?.name ?? each.name;
  const namesakes = group.members.filter((each) => plain(each) === plain(member));
  return namesakes.length > 1
    ? `${plain(member)} (${namesakes.indexOf(member) + 1})`
    : plain(member);
}

/** @param {Group} group */
async function replaceLinks(group) {
  const action = t("groups.replace_links");
  if (!(await confirmed({ title: action, text: t("groups.replace_links_text"), action }))) return;
  await api.post(`/groups/${group.id}/codes`);
  await invite(group);
}

/** @param {Group} group @param {GroupMember} member */
function manage(group, member) {
  const name = nameOf(group, member);
  const path = /** @type {const} */ (`/groups/${group.id}/members/${member.id}`);
  const give = (/** @type {GroupMember["role"]} */ role) =>
    written(group, api.patch(path, { role }));
  async function handOn() {
    const action = t("groups.become.owner");
    if (await confirmed({ title: action, text: t("groups.hand_on_text", { name }), action }))
      await give("owner");
  }
  async function remove() {
    const [title, text] = [t("groups.remove_name", { name }), t("groups.remove_member_text")];
    if (await confirmed({ title, text, action: t("core.remove") }))
      await written(group, api.delete(path)).then(offerLinks);
  }
  async function demote() {
    const action = t("groups.become.viewer");
    if (await confirmed({ title: action, text: t("groups.demote_text", { name }), action }))
      await give("viewer").then(offerLinks);
  }
  function offerLinks() {
    dialog.close();
    const onAction = () => invite(group).catch(reportFailure);
    toast(t("groups.links_replaced"), { action: t("groups.show_links"), onAction });
  }
  /** @param {string} label @param {() => Promise<unknown>} action @param {string} [detail] */
  const choice = (label, action, detail) =>
    button(
      h("span", { class: "grow" }, label, detail && [" ", h("small", { class: "muted" }, detail)]),
      () => action().then(() => dialog.close()),
      { class: ["quiet", !detail && "danger"] },
    );
  const other = member.role === "viewer" ? "member" : "viewer";
  const dialog = openDialog(
    name,
    rowList(
      choice(
        t(`groups.become.${other}`),
        other === "viewer" ? demote : () => give(other),
        t(`groups.may.${other}`),
      ),
      choice(t("groups.become.owner"), handOn, t("groups.may.owner")),
      choice(t("core.remove"), remove),
    ),
  );
}

/** @param {Group} group @param {GroupMember} member */
function row(group, member) {
  const isMe = member.id === session()?.user.id;
  const label = [
    h("span", { class: "grow" }, h("bdi", null, nameOf(group, member))),
    isMe && h("span", { class: "badge gold" }, t("groups.you")),
    " ",
    h("span", { class: "badge" }, t(`groups.role.${member.role}`)),
  ];
  if (group.role !== "owner" || isMe) return h("div", null, label);
  return button([label, icon("edit")], () => manage(group, member), {
    class: "quiet",
    "data-key": member.id,
  });
}

/** @param {Group} group */
const content = (group) => [
  button([icon("qr"), t("groups.invite_title")], () => invite(group), { class: "primary" }),
  rowList(group.members.map((member) => row(group, member))),
  hint(t("groups.members_text")),
  group.role === "owner" &&
    button([icon("again"), t("groups.replace_links")], () => replaceLinks(group)),
  linkPanel(
    { path: `/groups/${group.id}/public-link`, mine: mayEdit(group) },
    t("groups.public_link_text"),
    () => {},
  ),
];

/** @param {Page} page */
export default async function members(page) {
  await loadArea("share");
  await subpage(page, t("groups.members"), content, { back: "settings" });
}
