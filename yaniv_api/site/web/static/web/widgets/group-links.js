// The ways to a group from other areas. Only someone who has a group fetches its area's files.

import { api } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { storedKeys } from "../lib/storage.js";
import { GROUP_KEY, keptGroup } from "../model/groups.js";
import { button } from "./controls.js";
import { GROUP_ICON, icon } from "./icons.js";
import { toast } from "./toast.js";

/** A row for each of the user's groups, which starts a game. @param {{online: boolean}} options */
export async function groupShortcuts({ online }) {
  const element = h("div", { class: "stack", hidden: true });
  async function draw() {
    const [area] = await Promise.all([import("./group-shortcuts.js"), loadArea("groups")]);
    area.fillShortcuts(element, online);
  }
  // Those that are known come with the page, or they would move it under a finger.
  if (storedKeys(GROUP_KEY).length) await draw().catch(console.warn);
  else if (session())
    api
      .get("/groups?page_size=1")
      .then(({ results }) => (results.length ? draw() : undefined))
      .catch(() => {});
  return element;
}

/** Nothing for someone who is at the table but not in the group. @param {string | null} id */
export function groupLink(id, look = "quiet") {
  const group = keptGroup(id);
  const link = { class: ["button", look], href: `/groups/${id}`, "data-key": "group" };
  return group && h("a", link, icon(GROUP_ICON), h("bdi", null, group.name));
}

/** Only its owner can bring a scorecard into a group. @param {string} id */
async function sayWhomToAsk(id) {
  const { members, players } = await api.get(`/scorecards/${id}`);
  const owner = members.find(({ role }) => role === "owner");
  const name = owner && (owner.seat === null ? owner.name : players[owner.seat].name);
  toast(name ? t("core.ask_owner", { name }) : t("core.no_owner"), { action: t("core.close") });
}

/**
 * The way to a match's group, or to making one of a finished match.
 * @param {Pick<PastMatch, "id" | "group" | "status" | "your_seat"> & {kind?: string, role?: string, players: {bot?: string | null}[]}} match
 */
export function groupOffer({ id, kind, group, status, role, your_seat, players }, look = "quiet") {
  if (group) return groupLink(group, look);
  const own = role === "owner" || your_seat !== null;
  if (status !== "finished" || !own || players.filter(({ bot }) => !bot).length < 2) return null;
  const label = t(storedKeys(GROUP_KEY).length ? "core.add_to_group" : "core.make_group");
  if (kind === "scorecard" && role !== "owner")
    return button([icon(GROUP_ICON), label], () => sayWhomToAsk(id), { class: look });
  const link = { class: ["button", look], href: `/groups/new?match=${id}`, "data-key": "group" };
  return h("a", link, icon(GROUP_ICON), label);
}

/** The roster's part in seating someone, if this phone has it. @param {string | null} id */
export async function rosterOf(id) {
  const group = keptGroup(id);
  if (!group) return null;
  // Without these a typed name still does: the server looks it up.
  const [names] = await Promise.all([import("./roster-names.js"), loadArea("groups")]).catch(() => [
    null,
  ]);
  return names && names.seating(group);
}
