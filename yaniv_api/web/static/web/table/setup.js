// Starting a game. The last choices are kept, so the next one takes a single tap.

import { api, setName } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { chosenName } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { button, segmented, toggle } from "../ui/controls.js";
import { openForm } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { rulesPicker } from "../ui/rules-picker.js";
import { nameField } from "./join.js";
import { ICONS, LEVELS } from "./parts.js";

const USUAL = {
  ...{ friends: false, opponents: 2, level: "normal" },
  ...{ turn_seconds: null, bot_delay_ms: 900, hints: true },
};
const PACES = { slow: 1600, steady: 900, quick: 450 };

/** @param {GameSetup} setup */
async function start({ friends, opponents, level, ...options }) {
  const bots = friends ? [] : Array(opponents).fill(level);
  // Nobody waits on someone who plays alone.
  const turn_seconds = friends ? options.turn_seconds : null;
  const { id } = await api.post("/games", { ...options, bots, turn_seconds });
  if (!friends) await api.post(`/games/${id}/start`);
  await navigate(`/games/${id}`);
}

/** @param {GameSetup} setup */
function begin(setup) {
  if (!setup.friends || chosenName()) return start(setup);
  const dialog = openForm(t("table.name_title"), nameField(), t("table.open"), async ({ name }) => {
    await setName(name);
    await start(setup);
  });
  dialog.querySelector("input")?.focus();
}

/** @param {RulesReference} reference */
export function setupPanel(reference) {
  const stored = recall("my.game-setup");
  /** @type {GameSetup} */
  const setup = { ...USUAL, ...stored, rules: { ...reference.defaults, ...stored?.rules } };
  const change = (/** @type {Partial<GameSetup>} */ changes) =>
    remember("my.game-setup", Object.assign(setup, changes));

  /** @param {keyof GameSetup} name @param {[unknown, Child][]} choices */
  const choice = (name, choices) => {
    const label = t(`table.setup.${name}`);
    const control = segmented(label, choices, setup[name], (value) => change({ [name]: value }));
    return h("div", { class: "setup-choice" }, h("span", { "aria-hidden": true }, label), control);
  };
  const against = () => [
    choice(
      "opponents",
      [1, 2, 3, 4].map((count) => [count, count]),
    ),
    choice(
      "level",
      LEVELS.map((level) => [level, t(`table.level.${level}`)]),
    ),
  ];
  const timing = () =>
    choice(
      "turn_seconds",
      [null, 20, 45, 90].map((count) => [
        count,
        count ? t("table.seconds", { count }) : t("table.no_timer"),
      ]),
    );

  const [company, foot] = [h("div", { class: "stack" }), h("div", { class: "play-start" })];
  /** @param {boolean} friends */
  function seat(friends) {
    setup.friends = friends;
    const label = t(friends ? "table.open" : "table.deal");
    redraw(company, friends ? timing() : against());
    redraw(
      foot,
      button(label, () => begin(setup), { class: "primary wide" }),
    );
  }
  seat(setup.friends);

  /** @type {[boolean, Child][]} */
  const modes = [
    [false, [icon(ICONS.bot), t("table.computer")]],
    [true, [icon(ICONS.friends), t("table.friends")]],
  ];
  const hints = t("table.setup.hints");
  return h(
    "section",
    { class: "panel stack play-setup" },
    segmented(t("table.setup.friends"), modes, setup.friends, (friends) => {
      change({ friends });
      seat(friends);
    }),
    company,
    rulesPicker(reference, setup.rules, (rules) => change({ rules })),
    choice(
      "bot_delay_ms",
      Object.entries(PACES).map(([name, ms]) => [ms, t(`table.pace.${name}`)]),
    ),
    h(
      "label",
      { class: "setup-choice" },
      h("span", null, hints),
      toggle(hints, setup.hints, (on) => change({ hints: on })),
    ),
    foot,
  );
}
