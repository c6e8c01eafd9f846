// Games that the pages with no server have sent here. Anyone can make such a link, so nothing is
// stored, and no group is joined, until the user says so.

import { api, send, setName } from "../lib/api.js";
import { recoverSession } from "../lib/cookie.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { app, navigate } from "../lib/navigation.js";
import { unpack } from "../lib/parcel.js";
import { chosenName, session } from "../lib/session.js";
import { fold } from "../lib/text.js";
import { addressOf, keep } from "../model/groups.js";
import { button, form } from "../widgets/controls.js";
import { emptyState } from "../widgets/states.js";
import { toast } from "../widgets/toast.js";

const MOST_NAMED = 8;
const TIMEOUT_MS = 5 * 60_000;

/** @typedef {{code: string, group: string, file: {matches: ExportEntry[]}}} Parcel */

/** Those who played most come first. @param {ExportEntry[]} matches */
function namesIn(matches) {
  /** @type {Map<string, {name: string, games: number}>} */
  const counted = new Map();
  for (const { name } of matches.flatMap(({ players }) => players)) {
    const known = counted.get(fold(name)) ?? { name, games: 0 };
    counted.set(fold(name), { ...known, games: known.games + 1 });
  }
  return [...counted.values()].sort((a, b) => b.games - a.games).map(({ name }) => name);
}

/** @param {Parcel} parcel @param {string} own The user's name in these games, or "". */
async function store({ code, group: id, file }, own) {
  const joining = code && api.post("/groups/join", { code });
  const reading = joining || (id && api.get(`/groups/${encodeURIComponent(id)}`));
  const group = reading ? keep(await reading) : null;
  const matches = file.matches.map((match) => {
    const seat = match.players.findIndex(({ name }) => fold(name) === fold(own));
    return { ...match, your_seat: seat < 0 || match.players[seat].bot ? null : seat };
  });
  const query = new URLSearchParams({ claim: "true", ...(group && { group: group.id }) });
  const body = new Blob([JSON.stringify({ ...file, matches })]);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await send("POST", `/matches/import?${query}`, body, { signal });
  const { imported, skipped } = await response.json();
  // The games are in whether or not this goes through.
  if (own && !chosenName()) await setName(own).catch(() => {});
  await navigate(group ? addressOf(group) : "/history", { replace: true });
  const already = skipped > 0 && t("import.received_before", { count: skipped });
  toast([t("import.received", { count: imported }), already].filter(Boolean).join(" "), {
    action: t("core.close"),
  });
}

/** @param {string[]} names */
function whichIsYou(names) {
  const own = names.find((name) => fold(name) === fold(chosenName()));
  return h(
    "label",
    { class: "field" },
    t("import.receive_who"),
    h(
      "select",
      { name: "own" },
      h("option", { value: "" }, t("import.receive_nobody")),
      names.map((name) => h("option", { value: name, selected: name === own }, name)),
    ),
  );
}

/** @param {string} fragment @returns {Promise<{parcel: Parcel, names: string[]}>} */
async function opened(fragment) {
  const parcel = await unpack(fragment);
  return { parcel, names: namesIn(parcel.file.matches) };
}

/** @param {Page} page */
export default async function receive({ root, fragment, setTitle }) {
  setTitle(t("import.receive_title"));
  const [sent] = await Promise.all([opened(fragment).catch(() => null), recoverSession()]);
  if (!sent) {
    const [title, text] = [t("import.receive_broken"), t("import.receive_broken_text")];
    const actions = h("a", { class: "button", href: "/" }, t("core.go_home"));
    return root.append(emptyState({ icon: "warning", title, text, actions }));
  }
  const { parcel, names } = sent;
  const [count, forGroup] = [parcel.file.matches.length, parcel.code || parcel.group];
  const named = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "…"] : names;
  const user = session()?.user;
  const fields = [
    h("p", null, t("import.receive_games", { count, names: listOf(named) })),
    h("p", { class: "muted" }, t(forGroup ? "import.receive_group" : "import.receive_history")),
    whichIsYou(names),
  ];
  root.append(
    h(
      "div",
      { class: "page narrow" },
      h("h1", null, t("import.receive_title")),
      h(
        "div",
        { class: "panel" },
        form(fields, t("import.receive_go"), ({ own }) => store(parcel, own)),
      ),
      user?.username
        ? h("p", { class: "muted" }, t("import.receive_as", { name: user.name }))
        : button(t("import.receive_sign_in"), app.signIn, { class: "quiet" }),
    ),
  );
}
