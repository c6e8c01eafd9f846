// Everything about a group that is not a result.

import { exportOptions } from "../history/transfer.js";
import { api } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { addressOf, forget, mayEdit, written } from "../model/groups.js";
import { changedRules, houseRules } from "../model/rules.js";
import { button, field, toggle } from "../widgets/controls.js";
import { confirmed, openDialog, openForm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { keepOffer } from "../widgets/keep-offer.js";
import { personOf, regulars } from "../widgets/people.js";
import { limitInWords, rulesPicker, rulesReference } from "../widgets/rules-picker.js";
import { stakeInWords } from "../widgets/stakes.js";
import { reportFailure } from "../widgets/toast.js";
import { hint, linkRow, rowList, subpage } from "./frame.js";

/** @param {Group} group @param {RulesReference} reference */
function edit(group, reference) {
  let { rules } = group;
  const zones = [...new Set([group.tz, ...Intl.supportedValuesOf("timeZone")])].sort();
  const options = zones.map((zone) =>
    h("option", { value: zone, selected: zone === group.tz }, zone.replaceAll("_", " ")),
  );
  const fields = [
    field(t("groups.name"), { name: "name", value: group.name, required: true, maxlength: 100 }),
    h("h3", null, t("core.play_to")),
    rulesPicker(reference, rules, (chosen) => (rules = chosen)),
    hint(t("groups.rules_hint")),
    h(
      "div",
      { class: "field" },
      h("label", { for: "tz" }, t("groups.time_zone")),
      h("select", { id: "tz", name: "tz" }, options),
    ),
  ];
  openForm(t("groups.name_and_rules"), fields, t("core.save"), ({ name, tz }) => {
    const changes = {
      ...(name !== group.name && { name }),
      ...(tz !== group.tz && { tz }),
      rules: changedRules(group.rules, rules),
    };
    return written(group, api.patch(`/groups/${group.id}`, changes));
  });
}

/** @param {Group} group */
function corrections(group) {
  const [label, kept] = [t("groups.keep_results"), group.corrections === "owner"];
  const words = h(
    "span",
    { class: "grow" },
    label,
    " ",
    h("small", { class: "muted" }, t("groups.keep_results_hint")),
  );
  if (group.role !== "owner") return kept && h("div", null, words);
  const input = toggle(label, kept, (on) => {
    const saving = api.patch(`/groups/${group.id}`, { corrections: on ? "owner" : "members" });
    written(group, saving).catch((error) => {
      input.checked = kept;
      reportFailure(error);
    });
  });
  input.dataset.key = "corrections";
  return h("label", null, words, input);
}

/** @param {Group} group */
async function openExport({ id }) {
  await loadArea("history");
  openDialog(
    t("groups.export"),
    h("p", null, t("groups.export_text")),
    exportOptions({ group: id }),
  );
}

/** The owner deletes it; anyone else only leaves. @param {Group} group */
async function quit({ id, name, role }) {
  const kind = role === "owner" ? "delete" : "leave";
  const question = {
    title: t(`groups.quit.${kind}_title`, { name }),
    text: t(`groups.quit.${kind}_text`),
    details: role === "member" && h("p", null, t("groups.quit.read_only")),
    action: t(`groups.quit.${kind}`),
  };
  if (!(await confirmed(question))) return;
  await api.delete(
    role === "owner" ? `/groups/${id}` : `/groups/${id}/members/${session()?.user.id ?? ""}`,
  );
  forget(id);
  await navigate("/groups", { replace: true });
}

/** @param {Group} group @param {RulesReference} reference */
function content(group, reference) {
  const owner = group.role === "owner";
  const rules = [limitInWords(group.rules), ...houseRules(group.rules, reference)].join(" · ");
  const about = h(
    "span",
    { class: "grow" },
    t("groups.name_and_rules"),
    " ",
    h("small", { class: "muted" }, rules),
  );
  const season = group.seasons.find(({ id }) => id === group.current_season);
  return [
    rowList(
      linkRow(
        addressOf(group, "roster"),
        t("groups.roster"),
        t("groups.player_count", { count: regulars(group).length }),
      ),
      linkRow(addressOf(group, "seasons"), t("groups.seasons"), season?.name),
      linkRow(
        addressOf(group, "members"),
        t("groups.members"),
        t("groups.member_count", { count: group.members.length }),
      ),
      linkRow(
        addressOf(group, "me"),
        t("groups.me_title"),
        personOf(group, group.your_person)?.name,
      ),
      owner
        ? button([about, icon("edit")], () => edit(group, reference), {
            class: "quiet",
            "data-key": "rules",
          })
        : h("div", null, about),
    ),
    rowList(
      linkRow(addressOf(group, "matches"), t("groups.matches")),
      linkRow(addressOf(group, "money"), t("groups.money"), stakeInWords(group.stake)),
      linkRow(addressOf(group, "changes"), t("core.changes"), t("groups.changes_hint")),
      corrections(group),
      mayEdit(group) && linkRow(addressOf(group, "bring-in"), t("groups.bring_in")),
      button(t("groups.export"), () => openExport(group), { class: "quiet" }),
    ),
    // An owner who is a guest would lose the group with their browser.
    owner && keepOffer(),
    button(t(`groups.quit.${owner ? "delete" : "leave"}`), () => quit(group), {
      class: "quiet danger",
    }),
    owner && group.members.length > 1 && hint(t("groups.owner_leaving")),
  ];
}

/** @param {Page} page */
export default async function settings(page) {
  const reference = await rulesReference();
  await subpage(page, t("groups.settings"), (group) => content(group, reference));
}
