// My groups.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { addressOf, fetchGroups, keptGroups } from "../model/groups.js";
import { pageBar } from "../widgets/controls.js";
import { GROUP_ICON, icon } from "../widgets/icons.js";
import { regulars } from "../widgets/people.js";
import { emptyState } from "../widgets/states.js";
import { linkRow, rowList } from "./frame.js";

/** @param {Group} group */
const row = (group) =>
  linkRow(
    addressOf(group),
    h("bdi", null, group.name),
    `${t("groups.player_count", { count: regulars(group).length })} · ${t(`groups.role.${group.role}`)}`,
  );

/** @param {Group[]} groups */
function content(groups) {
  const actions = [
    h(
      "a",
      { class: ["button", !groups.length && "primary"], href: "/groups/new" },
      icon("plus"),
      t("groups.make"),
    ),
    h("a", { class: "button quiet", href: "/groups/join" }, t("groups.have_code")),
  ];
  if (groups.length) return [rowList(groups.map(row)), actions];
  return emptyState({
    icon: GROUP_ICON,
    title: t("groups.none_title"),
    text: t("groups.none_text"),
    actions,
  });
}

/** @param {Page} page */
export default async function list({ root, setTitle }) {
  setTitle(t("groups.mine"));
  const body = h("div", { class: "stack" });
  const draw = () => redraw(body, content(keptGroups()));
  if (keptGroups().length) fetchGroups().then(draw, draw);
  // Merely looking makes nobody a guest.
  else if (session()) await fetchGroups();
  draw();
  root.append(
    h("div", { class: "page narrow group-page" }, pageBar("/history", t("groups.mine")), body),
  );
}
