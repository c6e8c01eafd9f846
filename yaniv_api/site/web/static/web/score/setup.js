// Who is playing, and to what. It is all still there after a reload.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { pause } from "../lib/stream.js";
import { fold } from "../lib/text.js";
import { blankRecord, startLedger } from "../model/ledger.js";
import { LONGEST_NAME, MOST_PLAYERS } from "../model/record.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { rulesPicker } from "../widgets/rules-picker.js";
import { playerTag } from "../widgets/seats.js";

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

/** Start a scorecard, and give its address. @param {MatchRecord} record */
export async function openNew(record) {
  const ledger = startLedger(record);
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
  const address = await openNew(blankRecord(people, rules));
  /** @type {string[]} */
  const recent = recall("my.recent") ?? [];
  remember(
    "my.recent",
    [...names, ...recent.filter((name) => !among(name, names))].slice(
      0,
      Math.max(MOST_RECENT, names.length),
    ),
  );
  remember("my.last-table", names);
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
    rulesPicker(reference, rules, (chosen) => remember("my.rules", (rules = chosen))),
    button(t("score.start"), begin, { class: "primary wide" }),
  );
}

/** Recent players, and the last table as a whole. @param {string[]} names @param {(names: string[]) => void} seat */
function suggestions(names, seat) {
  /** @type {[string[] | undefined, string[] | undefined]} */
  const [lastTable, recent = []] = [recall("my.last-table"), recall("my.recent")];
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
