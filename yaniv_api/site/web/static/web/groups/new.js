// Making a group, from a list of names or from the match in the address.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { fold } from "../lib/text.js";
import { addressOf, keep, keptGroups, mayEdit } from "../model/groups.js";
import { field, form, pageBar } from "../widgets/controls.js";
import { sameName, tidied } from "../widgets/roster-names.js";
import { rulesPicker, rulesReference } from "../widgets/rules-picker.js";
import { atTable, playerTag } from "../widgets/seats.js";
import { hint, linkRow, rowList, section } from "./frame.js";

const DRAFT = "my.new-group";

/** @param {string} typed */
function namesIn(typed) {
  const names = typed
    .split(/[,，、;\n\t]/)
    .map(tidied)
    .filter(fold);
  const twice = names.find((name, index) =>
    names.slice(0, index).some((each) => sameName(each, name)),
  );
  if (twice) throw t("groups.name_twice", { name: twice });
  return names.map((name) => ({ name }));
}

/** @param {Schemas["NewGroupRequest"]} body */
async function create(body) {
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const group = keep(await api.post("/groups", { ...body, tz }));
  remember(DRAFT, undefined);
  const unknown = !group.your_person && group.people.length > 0;
  await navigate(addressOf(group, unknown ? "me" : ""), { replace: true });
}

/** A field that survives a reload. @param {string} label @param {string} name @param {object} props @param {string} [help] */
function draftField(label, name, props, help) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    remember(DRAFT, { ...recall(DRAFT), [name]: target.value });
  return field(label, { name, value: recall(DRAFT)?.[name], oninput, ...props }, help);
}

const nameField = () =>
  draftField(t("groups.name"), "name", {
    required: true,
    maxlength: 100,
    placeholder: t("groups.name_example"),
  });

async function fromNames() {
  const reference = await rulesReference();
  /** @type {Rules} */
  let rules = { ...reference.defaults, ...recall("my.rules") };
  const fields = [
    nameField(),
    draftField(
      t("groups.who_plays"),
      "people",
      { multiline: true, rows: 4, autocapitalize: "words" },
      t("groups.names_hint"),
    ),
    h("h3", null, t("core.play_to")),
    rulesPicker(reference, rules, (chosen) => (rules = chosen)),
  ];
  const making = form(fields, t("groups.make_it"), ({ name, people }) =>
    create({ name, people: namesIn(people), rules }),
  );
  return h("div", { class: "panel" }, making);
}

/** @param {string} id */
async function fromMatch(id) {
  const match = await api.get(`/matches/${id}`);
  const people = atTable(match).filter(({ bot }) => !bot);
  const fields = [
    nameField(),
    h("div", { class: "row wrap" }, people.map(playerTag)),
    hint(t("groups.from_match")),
  ];
  const making = form(fields, t("groups.make_it"), ({ name }) => create({ name, match: match.id }));
  const existing = keptGroups()
    .filter(mayEdit)
    .map((group) =>
      linkRow(
        addressOf(group, "bring-in", { match: match.id }),
        t("groups.add_to", { name: group.name }),
      ),
    );
  const panel = h("div", { class: "panel" }, making);
  return existing.length ? [rowList(existing), section(t("groups.or_new"), panel)] : panel;
}

/** @param {Page} page */
export default async function newGroup({ root, query, setTitle }) {
  setTitle(t("groups.make"));
  const match = query.get("match");
  const content = await (match ? fromMatch(encodeURIComponent(match)) : fromNames());
  const bar = pageBar(
    match ? `/matches/${encodeURIComponent(match)}` : "/groups",
    t("groups.make"),
  );
  root.append(h("div", { class: "page narrow group-page" }, bar, content));
}
