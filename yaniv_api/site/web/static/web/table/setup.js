// Starting a game. The last choices are kept, so the next one takes a single tap.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { stakePicker } from "../stakes/picker.js";
import { button, segmented } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { withName } from "../widgets/naming.js";
import { rulesPicker } from "../widgets/rules-picker.js";
import { tableOptions, timingPicker } from "../widgets/timing.js";
import { botsPace, choice, option } from "./choices.js";
import { ICONS, LEVELS } from "./parts.js";

const USUAL = {
  ...{ friends: false, opponents: 2, level: "normal", bot_delay_ms: 900, hints: true },
  ...{ slow: false, listed: false, hints_among_friends: false },
};

/** @param {Schemas["NewGameRequest"]} table */
export const playBots = (table) =>
  withName(t("table.deal"), async () => {
    const { id } = await api.post("/games", table);
    await api.post(`/games/${id}/start`);
    await navigate(`/games/${id}`);
  });

/** @param {GameSetup} setup @param {Stake | null} stake */
function begin(setup, stake) {
  const { friends, opponents, level, slow, listed, rules, bot_delay_ms, hints } = setup;
  // Nobody waits on someone who plays alone.
  if (!friends) return playBots({ bots: Array(opponents).fill(level), rules, hints, bot_delay_ms });
  const terms = { hints: setup.hints_among_friends, public: listed, stake, bot_delay_ms };
  return withName(t("table.open"), async () => {
    const { id } = await api.post("/games", { ...tableOptions(slow, rules), ...terms });
    await navigate(`/games/${id}`);
  });
}

/** @param {RulesReference} reference */
export function setupPanel(reference) {
  const stored = recall("my.game-setup");
  /** @type {GameSetup} */
  const setup = { ...USUAL, ...stored, rules: { ...reference.defaults, ...stored?.rules } };
  /** Not kept like the rest, so that nobody plays for money by oversight. @type {Stake | null} */
  let stake = null;
  const change = (/** @type {Partial<GameSetup>} */ changes) =>
    remember("my.game-setup", Object.assign(setup, changes));

  const against = () => [
    choice(
      t("table.setup.opponents"),
      [1, 2, 3, 4].map((count) => [count, count]),
      setup.opponents,
      (opponents) => change({ opponents }),
    ),
    choice(
      t("table.setup.level"),
      LEVELS.map((level) => [level, t(`table.level.${level}`)]),
      setup.level,
      (level) => change({ level }),
    ),
  ];
  const helps = () => [
    botsPace(setup.bot_delay_ms, (bot_delay_ms) => change({ bot_delay_ms })),
    option(t("table.setup.hints"), setup.hints, (hints) => change({ hints })),
  ];
  const terms = () => [
    option(t("table.setup.listed"), setup.listed, (listed) => change({ listed })),
    option(t("table.setup.hints"), setup.hints_among_friends, (hints_among_friends) =>
      change({ hints_among_friends }),
    ),
    stakePicker(stake, (chosen) => (stake = chosen)),
  ];

  const [company, extras] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const foot = h("div", { class: "play-start" });
  /** @param {boolean} friends */
  function seat(friends) {
    setup.friends = friends;
    const label = t(friends ? "table.open" : "table.deal");
    redraw(company, friends ? timingPicker(setup.slow, (slow) => change({ slow })) : against());
    redraw(extras, friends ? terms() : helps());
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
    extras,
    foot,
  );
}
