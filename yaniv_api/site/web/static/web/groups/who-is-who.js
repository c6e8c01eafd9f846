// The step that shows which name becomes which person, before anything is brought in.

import { api, Problem } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { randomId } from "../lib/text.js";
import { addressOf, fetchGroup, written } from "../model/groups.js";
import { isNearMiss } from "../model/near-miss.js";
import { form } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { everyone } from "../widgets/people.js";
import { LONGEST_NAME, named, sameName } from "../widgets/roster-names.js";
import { emptyState } from "../widgets/states.js";
import { toast } from "../widgets/toast.js";
import { hint } from "./frame.js";

/** @typedef {Schemas["MatchedPlayer"]} Player */

/** The server's guesses, less any match that is not the user's to bring. @param {Group} group @param {string[]} wanted */
async function dryRun({ id }, wanted) {
  const ids = [...wanted];
  for (;;) {
    try {
      return { ids, ...(await api.post(`/groups/${id}/matches`, { ids, dry_run: true })) };
    } catch (error) {
      const index =
        error instanceof Problem && error.errors[0]?.pointer.match(/\/ids\/(\d+)$/)?.[1];
      if (!index || ids.length === 1) throw error;
      ids.splice(Number(index), 1);
    }
  }
}

/** What they would be called as someone new. @param {Group} group @param {Player} player @param {Player[]} all */
function newName(group, player, all) {
  if (player.new) return player.person_name;
  const stem = [...player.name].slice(0, LONGEST_NAME - 4).join("");
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem} ${number}` : player.name;
    if (!named(group, name) && !all.some((each) => sameName(each.person_name, name))) return name;
  }
}

/**
 * An option's value is a person's id, another newcomer's key, or "" for someone new.
 * @param {Group} group @param {Player} player @param {string} name As someone new. @param {Player[]} all
 */
function row(group, player, name, all) {
  const [id, people] = [randomId(), everyone(group)];
  const newcomers = all.filter((each) => each.new && each !== player);
  const earlier = newcomers.filter((each) => all.indexOf(each) < all.indexOf(player));
  const near =
    player.new && [...people, ...earlier].find((each) => isNearMiss(player.name, each.name));
  const options = [
    { id: "", name: t("groups.new_person", { name }) },
    ...people,
    ...newcomers.map((each) => ({
      id: each.player_key,
      name: t("groups.same_new", { name: each.person_name }),
    })),
  ].map((each) =>
    h("option", { value: each.id, selected: each.id === (player.person ?? "") }, each.name),
  );
  return h(
    "li",
    null,
    h(
      "label",
      { for: id },
      h("b", null, h("bdi", null, player.name)),
      " ",
      h("small", { class: "muted" }, t("groups.match_count", { count: player.matches })),
    ),
    icon("forward"),
    h("select", { id, name: player.player_key }, options),
    near && h("small", { class: "notice" }, t("groups.did_you_mean", { name: near.name })),
  );
}

/** @param {Group} kept @param {string[]} wanted @param {() => void} onDone */
export async function whoIsWho(kept, wanted, onDone) {
  // The choices must name everyone whom the guesses can.
  const [group, { ids, added, skipped, people }] = await Promise.all([
    fetchGroup(kept.id),
    dryRun(kept, wanted),
  ]);
  const refused = wanted.length - ids.length;
  const notes = [
    skipped > 0 && h("p", { class: "notice" }, t("groups.had_already", { count: skipped })),
    refused > 0 && h("p", { class: "notice" }, t("groups.not_yours", { count: refused })),
  ];
  if (!added) return [notes, emptyState({ icon: "check", title: t("groups.nothing_to_bring") })];
  const names = people.map((player) => newName(group, player, people));
  const rows = people.map((player, index) => row(group, player, names[index], people));
  const fields = [
    h("h2", null, t("groups.who_is_who")),
    hint(t("groups.who_is_who_text")),
    notes,
    h("ul", { class: "group-matching" }, rows),
  ];
  const asking = form(fields, t("groups.bring_count", { count: added }), async (chosen) => {
    /** @param {number} index @param {number[]} led Those who have pointed to this one. @returns {{person: string} | {name: string}} */
    function whoIs(index, led = []) {
      const choice = chosen[people[index].player_key];
      const same = people.findIndex(({ player_key }) => player_key === choice);
      // If they point at each other, the first one's name stands.
      if (led.includes(index)) return { name: names[Math.min(...led.slice(led.indexOf(index)))] };
      if (same >= 0) return whoIs(same, [...led, index]);
      return choice ? { person: choice } : { name: names[index] };
    }
    const choices = people.map(({ player_key }, index) => ({ player_key, ...whoIs(index) }));
    await written(group, api.post(`/groups/${group.id}/matches`, { ids, people: choices }));
    onDone();
    await navigate(addressOf(group, "", { season: "all" }), { replace: true });
    toast(t("groups.brought", { count: added }));
  });
  return h("div", { class: "panel" }, asking);
}
