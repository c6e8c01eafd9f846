// A group's seasons. Each has standings of its own, and a champion once it is over.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf, mayEdit, written } from "../model/groups.js";
import { button, field, iconButton } from "../widgets/controls.js";
import { confirmed, openForm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { emptyState } from "../widgets/states.js";
import { hint, rowList, subpage } from "./frame.js";
import { daysOf, nightOf } from "./period.js";

/** @param {Omit<Season, "id">} season */
function fields({ name, since, until }) {
  const date = { type: "date", min: "1900-01-01", max: "2999-12-31", dir: null };
  return [
    field(t("core.name"), { name: "name", value: name, required: true }),
    field(t("groups.first_day"), { ...date, name: "since", value: since, required: true }),
    field(
      t("groups.last_day"),
      { ...date, name: "until", value: until },
      t("groups.last_day_hint"),
    ),
  ];
}

/** @param {Group} group */
function add(group) {
  const name = t("groups.season_number", { number: group.seasons.length + 1 });
  const open = group.seasons.findLast(({ until }) => !until);
  const content = [
    fields({ name, since: nightOf(group, Date.now()), until: null }),
    open &&
      h(
        "label",
        { class: "row group-option" },
        h("input", { type: "checkbox", name: "ending", checked: true }),
        t("groups.end_open", { name: open.name }),
      ),
  ];
  openForm(t("groups.add_season"), content, t("groups.add"), ({ name, since, until, ending }) => {
    const season = { name, since, until: until || null, follows: ending ? open?.id : undefined };
    return written(group, api.post(`/groups/${group.id}/seasons`, season));
  });
}

/** @param {Group} group @param {Season} season */
function edit(group, season) {
  const path = /** @type {const} */ (`/groups/${group.id}/seasons/${season.id}`);
  async function remove() {
    const title = t("groups.remove_name", { name: season.name });
    if (
      !(await confirmed({ title, text: t("groups.remove_season_text"), action: t("core.remove") }))
    )
      return;
    await written(group, api.delete(path));
    dialog.close();
  }
  const content = [fields(season), button(t("core.remove"), remove, { class: "quiet danger" })];
  const dialog = openForm(season.name, content, t("core.save"), ({ name, since, until }) => {
    const changes = {
      ...(name !== season.name && { name }),
      ...(since !== season.since && { since }),
      ...(until !== (season.until ?? "") && { until: until || null }),
    };
    return written(group, api.patch(path, changes));
  });
}

/** @param {Group} group @param {Season} season */
const row = (group, season) =>
  h(
    "div",
    null,
    h(
      "a",
      { class: "button quiet grow", href: addressOf(group, "", { season: season.id }) },
      h(
        "span",
        { class: "grow" },
        h("bdi", null, season.name),
        " ",
        h("small", { class: "muted" }, daysOf(season)),
      ),
      season.id === group.current_season && h("span", { class: "badge good" }, t("groups.now")),
    ),
    mayEdit(group) &&
      iconButton("edit", t("groups.edit_name", { name: season.name }), () => edit(group, season), {
        "data-key": season.id,
      }),
  );

/** @param {Group} group */
function content(group) {
  const adding =
    mayEdit(group) &&
    button([icon("plus"), t("groups.add_season")], () => add(group), { "data-key": "add" });
  const text = t("groups.seasons_text");
  if (!group.seasons.length)
    return emptyState({ icon: "crown", title: t("groups.no_seasons"), text, actions: adding });
  return [hint(text), rowList(group.seasons.map((each) => row(group, each)).reverse()), adding];
}

/** @param {Page} page */
export default async function seasons(page) {
  await subpage(page, t("groups.seasons"), content, { back: "settings" });
}
