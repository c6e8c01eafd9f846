// Who is playing, and to what. It is all still there after a reload.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { standalone } from "../lib/place.js";
import { recall, remember } from "../lib/storage.js";
import { pause } from "../lib/stream.js";
import { fold } from "../lib/text.js";
import { keptLedgers } from "../model/ledger.js";
import { blankRecord, startLedger } from "../model/opening.js";
import { LONGEST_NAME, MOST_PLAYERS } from "../model/record.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { forScorecards, rulesPicker } from "../widgets/rules-picker.js";
import { atTable, playerTag } from "../widgets/seats.js";

const MOST_RECENT = 12;
// Longer than this, and the game starts without waiting for the server.
const PATIENCE_MS = 1500;

/** @param {string} name @param {string[]} names */
const among = (name, names) => names.some((other) => fold(other) === fold(name));

/** @param {string} name @param {string[]} names */
function faultIn(name, names) {
  if (among(name, names)) return t("score.fault.name_taken", { name });
  if ([...name].length > LONGEST_NAME) return t("score.name_too_long", { most: LONGEST_NAME });
  return names.length >= MOST_PLAYERS
    ? t("score.fault.too_many_players", { most: MOST_PLAYERS })
    : "";
}

/** The address of a scorecard that has just been started. @param {import("../model/ledger.js").Ledger} ledger */
export async function openNew(ledger) {
  // Only here is there a tap to ask on, and it matters only where the phone has the one copy.
  if (standalone) navigator.storage?.persist().catch(console.warn);
  await Promise.race([ledger.send(), pause(PATIENCE_MS)]);
  if (ledger.refusal) {
    ledger.forget();
    throw ledger.refusal;
  }
  return ledger.path;
}

/** @param {string[]} names @param {Rules} rules */
async function start(names, rules) {
  const people = names.map((name) => ({ name }));
  const address = await openNew(startLedger(blankRecord(people, rules)));
  remember("my.setup", undefined);
  await navigate(address);
}

/** @param {RulesReference} reference */
export function setup(reference) {
  /** @type {string[]} */
  let names = recall("my.setup") ?? [];
  /** @type {Rules} */
  let rules = { ...reference.defaults, ...recall("my.rules") };
  const [seated, suggested] = [
    h("div", { class: "row wrap" }),
    h("div", { class: "row wrap recent" }),
  ];
  const message = h("p", { class: "error", role: "alert" });
  const input = h("input", {
    "aria-label": t("score.player_name"),
    placeholder: t("score.player_name"),
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "enter",
    spellcheck: "false",
    value: recall("my.setup-typing"),
    oninput: () => remember("my.setup-typing", input.value),
  });

  /** @param {string[]} next */
  function seat(next) {
    remember("my.setup", (names = next));
    message.textContent = "";
    const chips = names.map((name, index) =>
      button([playerTag({ seat: index, name }), icon("close")], () => unseat(name), {
        class: "chip",
        "aria-label": t("score.remove_member", { name }),
      }),
    );
    redraw(seated, chips);
    redraw(suggested, suggestions(names, seat));
  }
  const unseat = (/** @type {string} */ name) => seat(names.filter((other) => other !== name));

  /** A name that cannot be seated stays in the box. */
  function addTyped() {
    const typed = input.value
      .split(/[,，、]/)
      .map((name) => name.replace(/\p{Cc}/gu, " ").trim())
      .filter(fold);
    while (typed.length && !faultIn(typed[0], names)) seat([...names, ...typed.splice(0, 1)]);
    remember("my.setup-typing", (input.value = typed.join(", ")));
    message.textContent = typed.length ? faultIn(typed[0], names) : "";
    return !typed.length;
  }

  function begin() {
    if (addTyped() && names.length >= 2) return start(names, rules);
    message.textContent ||= t("score.too_few_players");
    input.focus();
  }

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    addTyped();
    input.focus();
  };
  seat(names);
  return h(
    "section",
    { class: "panel stack setup" },
    h("h2", null, t("score.who_plays")),
    seated,
    h("form", { class: "row", onsubmit }, input, h("button", { class: "button" }, t("score.add"))),
    message,
    suggested,
    h("h3", null, t("core.play_to")),
    rulesPicker(forScorecards(reference), rules, (chosen) =>
      remember("my.rules", (rules = chosen)),
    ),
    button(t("score.start"), begin, { class: "primary wide" }),
  );
}

/** The names at this phone's games as they stand now, the latest first. */
const recentTables = () =>
  keptLedgers()
    .map(({ sheet }) => sheet)
    .filter(({ role }) => role !== "viewer")
    .sort((a, b) => Date.parse(b.played_at) - Date.parse(a.played_at))
    .map((sheet) => atTable(sheet).map(({ name }) => name));

/** Recent players, and the last table as a whole. @param {string[]} names @param {(names: string[]) => void} seat */
function suggestions(names, seat) {
  const tables = recentTables();
  const [lastTable] = tables;
  const recent = tables
    .flat()
    .filter((name, index, all) => !among(name, all.slice(0, index)))
    .slice(0, Math.max(MOST_RECENT, lastTable?.length ?? 0));
  return [
    lastTable &&
      !names.length &&
      button([icon("again"), t("score.same_players")], () => seat(lastTable), { class: "chip" }),
    recent
      .filter((name) => !faultIn(name, names))
      .map((name) =>
        button([icon("plus"), h("bdi", null, name)], () => seat([...names, name]), {
          class: "chip",
          "aria-label": t("score.add_name", { name }),
        }),
      ),
  ];
}
