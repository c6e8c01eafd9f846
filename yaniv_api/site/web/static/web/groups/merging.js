// Counting two names as one person, and as two again.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { mayEdit, written } from "../model/groups.js";
import { isNearMiss } from "../model/near-miss.js";
import { button } from "../widgets/controls.js";
import { openForm } from "../widgets/dialog.js";
import { everyone } from "../widgets/people.js";
import { hint, rowList, section } from "./frame.js";

/** @param {Group} group @param {Person} person */
export function openMerge(group, person) {
  const others = everyone(group).filter((each) => each !== person);
  const likely = others.find((each) => isNearMiss(person.name, each.name));
  const options = others.map((each) =>
    h("option", { value: each.player_key, selected: each === likely }, each.name),
  );
  const { name } = person;
  const fields = [
    h(
      "div",
      { class: "field" },
      h("label", { for: "kept" }, t("groups.same_as", { name })),
      h(
        "select",
        { id: "kept", name: "kept", required: true },
        h("option", { value: "" }),
        options,
      ),
    ),
    hint(t("groups.merge_text", { name })),
  ];
  openForm(t("groups.merge"), fields, t("groups.merge"), ({ kept }) =>
    written(group, api.post("/stats/merges", { keys: [kept, person.player_key], group: group.id })),
  );
}

/** @param {Group} group */
async function fetchMerges({ id }) {
  let page = await api.get(`/stats/merges?group=${id}&page_size=100`);
  const merges = page.results;
  while (page.next) {
    page = await api.get(page.next);
    merges.push(...page.results);
  }
  return merges;
}

/** @param {Group} group */
export async function mergeList(group) {
  if (!group.people.some((each) => each.merged_into)) return null;
  const merges = await fetchMerges(group).catch(() => null);
  if (!merges) return section(t("groups.merged"), hint(t("core.offline")));
  const rows = merges.map(({ id, keys }) => {
    const [kept, name] = keys.map(
      (key) => group.people.find((each) => each.player_key === key)?.name ?? "?",
    );
    const split = () => written(group, api.delete(`/stats/merges/${id}`));
    return h(
      "div",
      null,
      h("span", { class: "grow" }, t("groups.counts_as", { name, kept })),
      mayEdit(group) && button(t("groups.split"), split),
    );
  });
  return section(t("groups.merged"), rowList(rows));
}
