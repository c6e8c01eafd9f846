// Counting two players of my own leaderboard as one person, and as two again.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { formatDate, listOf, t } from "../lib/i18n.js";
import { fold } from "../lib/text.js";
import { button, form } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { toast } from "../widgets/toast.js";
import { choice } from "./filters.js";
import { distinctNames } from "./namesakes.js";
import { titleOf } from "./rows.js";

/** @typedef {RatedPlayer & {label: string}} Candidate */

/** A name may say nothing, so this says where they were last seen. @param {Candidate} player */
async function lastSeen({ matches, recent_form }) {
  const match = await api.get(`/matches/${recent_form[0].match_id}`);
  return t("history.last_seen", {
    count: matches,
    title: titleOf(match),
    date: formatDate(match.played_at, { dateStyle: "medium", timeStyle: "short" }),
    names: listOf(match.players.map(({ name }) => name)),
  });
}

/** @param {string} label @param {Candidate[]} players @param {Candidate} [suggested] */
function playerChoice(label, players, suggested) {
  const about = h("small", { class: "muted", "aria-live": "polite" });
  const picked = { key: "", element: h("div", { class: "merge-choice" }) };
  /** @param {string} key */
  async function pick(key) {
    picked.key = key;
    redraw(about);
    const player = players.find(({ player_key }) => player_key === key);
    const text = player && (await lastSeen(player).catch(() => ""));
    if (picked.key === key) redraw(about, text);
  }
  /** @type {[string, string][]} */
  const options = players.map(({ player_key, label }) => [player_key, label]);
  const chosen = suggested?.player_key ?? "";
  picked.element.append(
    choice(label, [["", t("history.choose_player")], ...options], chosen, pick),
    about,
  );
  pick(chosen);
  return picked;
}

async function everyMerge() {
  let page = await api.get("/stats/merges?page_size=100");
  const merges = page.results;
  while (page.next) {
    page = await api.get(page.next);
    merges.push(...page.results);
  }
  return merges;
}

/** Everyone who can be merged, whatever the page's filters. @returns {Promise<Candidate[]>} */
async function candidates() {
  const [board, people] = await Promise.all([api.get("/stats/players"), api.get("/stats/people")]);
  const names = distinctNames([...people.results, ...board.results]);
  return board.results
    .filter(({ bot, player_key }) => !bot && !player_key.startsWith("namesake:"))
    .map((player) => {
      const name = names.get(player.player_key) ?? player.name;
      return { ...player, label: player.you ? t("history.me", { name }) : name };
    })
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** @param {() => unknown} onChange */
export async function openMerges(onChange) {
  const [players, merges] = await Promise.all([candidates(), everyMerge()]);
  const sharing = (/** @type {Candidate} */ { name }) =>
    players.filter((other) => fold(other.name) === fold(name));
  const twins = players.map(sharing).find((each) => each.length > 1) ?? [];
  const pair = [t("history.merge_first"), t("history.merge_second")].map((label, index) =>
    playerChoice(label, players, twins[index]),
  );

  /** @param {string} news */
  async function done(news) {
    dialog.close();
    await onChange();
    toast(news);
  }

  async function merge() {
    const keys = pair.map(({ key }) => key);
    if (keys.includes("")) throw t("history.choose_two");
    await api.post("/stats/merges", { keys });
    await done(t("history.merged"));
  }

  /** @param {Schemas["Merge"]} merged */
  function row({ id, names, created_at }) {
    const label = listOf(names.map((name) => name ?? "…"));
    const split = () => api.delete(`/stats/merges/${id}`).then(() => done(t("history.was_split")));
    const when = h("small", { class: "muted" }, formatDate(created_at));
    return h(
      "li",
      null,
      h("span", { class: "grow" }, label, " ", when),
      button(t("history.split"), split, { "aria-label": t("history.split_of", { names: label }) }),
    );
  }

  const dialog = openDialog(
    t("history.merge_title"),
    h("p", { class: "muted" }, t("history.merge_text")),
    form(
      pair.map(({ element }) => element),
      t("history.merge"),
      merge,
    ),
    merges.length > 0 && [
      h("h3", null, t("history.merges")),
      h("ul", { class: "list" }, merges.map(row)),
    ],
  );
}
