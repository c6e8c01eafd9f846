// A group on the first screens: one tap to its roster, and one to its table.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { app } from "../lib/navigation.js";
import { addressOf, fetchGroups, keptGroups, mayEdit } from "../model/groups.js";
import { GROUP_ICON, icon } from "./icons.js";

const MOST_SHOWN = 3;

/** @param {Group} group @param {boolean} online */
const shortcut = (group, online) =>
  h(
    "div",
    { class: "row group-shortcut" },
    h(
      "a",
      { class: "button quiet grow", href: addressOf(group) },
      icon(GROUP_ICON),
      h("bdi", null, group.name),
    ),
    mayEdit(group) &&
      h(
        "a",
        { class: "button primary", href: addressOf(group, "start", online ? { online: "1" } : {}) },
        t("groups.new_game"),
      ),
  );

/** @param {HTMLElement} element @param {boolean} online */
export function fillShortcuts(element, online) {
  let drawn = "";
  function draw() {
    const groups = keptGroups();
    const facts = JSON.stringify(groups.map(({ id, name, role }) => [id, name, role]));
    if (facts === drawn) return;
    drawn = facts;
    element.hidden = !groups.length;
    redraw(
      element,
      groups.slice(0, MOST_SHOWN).map((group) => shortcut(group, online)),
      groups.length > MOST_SHOWN &&
        h("a", { class: "button quiet", href: "/groups" }, t("groups.mine")),
    );
  }
  draw();
  fetchGroups().then(draw, draw);
  // Fetched now, while there is a connection: the game may have to start without one.
  app.prefetch("groups/start").catch(console.warn);
}
