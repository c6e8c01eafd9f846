// Starting a game. The last choices are kept, so the next one takes a single tap.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { stakePicker } from "../stakes/picker.js";
import { button, segmented, toggle } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { rulesPicker } from "../widgets/rules-picker.js";
import { duration, PATIENCE_SECONDS, timingOptions, TURN_SECONDS } from "../widgets/timing.js";
import { withName } from "./join.js";
import { ICONS, LEVELS } from "./parts.js";

const USUAL = {
  ...{ friends: false, opponents: 2, level: "normal" },
  ...{ turn_seconds: null, patience_seconds: PATIENCE_SECONDS[0], listed: false },
  ...{ bot_delay_ms: 900, hints: true },
};
const PACES = { slow: 1600, steady: 900, quick: 450 };

/** @param {GameSetup} setup @param {Stake | null} stake */
async function start(setup, stake) {
  const { friends, opponents, level, listed, rules, bot_delay_ms, hints } = setup;
  // Nobody waits on someone who plays alone.
  const company = friends
    ? { ...timingOptions(setup), public: listed, stake }
    : { bots: Array(opponents).fill(level) };
  const { id } = await api.post("/games", { rules, bot_delay_ms, hints, ...company });
  if (!friends) await api.post(`/games/${id}/start`);
  await navigate(`/games/${id}`);
}

/** @param {GameSetup} setup @param {Stake | null} stake */
const begin = (setup, stake) =>
  setup.friends ? withName(t("table.open"), () => start(setup, stake)) : start(setup, null);

/** @param {RulesReference} reference */
export function setupPanel(reference) {
  const stored = recall("my.game-setup");
  /** @type {GameSetup} */
  const setup = { ...USUAL, ...stored, rules: { ...reference.defaults, ...stored?.rules } };
  /** Not kept like the rest, so that nobody plays for money by oversight. @type {Stake | null} */
  let stake = null;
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
  /** @param {"hints" | "listed"} name */
  const option = (name) => {
    const label = t(`table.setup.${name}`);
    const control = toggle(label, setup[name], (on) => change({ [name]: on }));
    return h("label", { class: "setup-choice setup-switch" }, h("span", null, label), control);
  };
  const among = () => {
    const timer = choice(
      "turn_seconds",
      TURN_SECONDS.map((count) => [
        count,
        count ? t("table.seconds", { count }) : t("table.no_timer"),
      ]),
    );
    const patience = choice(
      "patience_seconds",
      PATIENCE_SECONDS.map((seconds) => [seconds, duration(seconds)]),
    );
    const follow = () => (patience.hidden = setup.turn_seconds !== null);
    timer.addEventListener("change", follow);
    follow();
    return [timer, patience, option("listed"), stakePicker(stake, (chosen) => (stake = chosen))];
  };

  const [company, foot] = [h("div", { class: "stack" }), h("div", { class: "play-start" })];
  /** @param {boolean} friends */
  function seat(friends) {
    setup.friends = friends;
    const label = t(friends ? "table.open" : "table.deal");
    redraw(company, friends ? among() : against());
    redraw(
      foot,
      button(label, () => begin(setup, stake), { class: "primary wide" }),
    );
  }
  seat(setup.friends);

  /** @type {[boolean, Child][]} */
  const modes = [
    [false, [icon(ICONS.bot), t("table.computer")]],
    [true, [icon(ICONS.friends), t("table.friends")]],
  ];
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
    option("hints"),
    foot,
  );
}
