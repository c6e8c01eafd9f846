// What a group's pages share: the group, drawn at once from this phone and then kept up to date.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { addressOf, fetchGroup, groupEvents, isGone, keptGroup } from "../model/groups.js";
import { pageBar } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { emptyState, failure, loading } from "../widgets/states.js";

/** For a group that was deleted, or that the user was removed from. @param {HTMLElement} root */
function showGone(root) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  const actions = h("a", { class: "button primary", href: "/groups" }, t("groups.mine"));
  const [title, text] = [t("groups.gone_title"), t("groups.gone_text")];
  redraw(root, emptyState({ icon: "account", title, text, actions }));
}

/**
 * Draw the group now, and again whenever it changes.
 * @param {Page} page @param {(group: Group) => unknown} draw
 * @returns {Promise<() => Promise<void>>} Asks the server again.
 */
export async function watchGroup({ root, id, signal }, draw) {
  const kept = keptGroup(id);
  let group = kept ?? (await fetchGroup(id));
  const refresh = () =>
    fetchGroup(id).then(
      () => {},
      (error) => void (isGone(error) && !signal.aborted && showGone(root)),
    );
  const redrawIfChanged = () => {
    const now = keptGroup(id);
    if (now && JSON.stringify(now) !== JSON.stringify(group)) draw((group = now));
  };
  groupEvents.addEventListener(id, redrawIfChanged, { signal });
  if (kept) refresh();
  await draw(group);
  return refresh;
}

/**
 * A page under the group's own. What it has to fetch may fail, and leaves the way back in place.
 * @param {Page} page @param {string} title @param {(group: Group) => Child | Promise<Child>} content
 * @param {{back?: string}} [options] The page above, if it is not the group's.
 */
export function subpage(page, title, content, { back } = {}) {
  const [bar, body] = [h("div"), h("div", { class: "stack group-body" }, loading())];
  let latest = 0;
  page.setTitle(title);
  page.root.append(h("div", { class: "page narrow group-page" }, bar, body));
  return watchGroup(page, async (group) => {
    const request = ++latest;
    redraw(
      bar,
      pageBar(addressOf(group, back), [title, " ", h("small", null, h("bdi", null, group.name))]),
    );
    const made = await Promise.resolve(content(group)).catch((error) => failure(error, show));
    if (request === latest) redraw(body, made);
  });
}

/** @param {string} title @param {Child[]} content */
export const section = (title, ...content) =>
  h("section", { class: "stack" }, h("h2", null, title), content);

/** @param {string} text */
export const hint = (text) => h("p", { class: "muted group-hint" }, text);

/** @param {string} href @param {Child} label @param {Child} [detail] */
export const linkRow = (href, label, detail) =>
  h(
    "a",
    { class: "button quiet", href, "data-key": href },
    h("span", { class: "grow" }, label, detail && [" ", h("small", { class: "muted" }, detail)]),
    icon("forward"),
  );

/** @param {Child[]} rows */
export const rowList = (...rows) => h("div", { class: "panel list group-rows" }, rows);

/** Shown to a viewer in place of a page that only changes things. */
export const viewersCannot = () =>
  emptyState({ icon: "eye", title: t("groups.viewer_title"), text: t("groups.viewer_text") });
