// Starting one of a group's games. With real cards it needs no connection.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { app, navigate } from "../lib/navigation.js";
import { addressOf, fetchGroup, mayEdit } from "../model/groups.js";
import { blankRecord, startLedger } from "../model/opening.js";
import { MOST_PLAYERS } from "../model/record.js";
import { openNew } from "../score/setup.js";
import { stakePicker } from "../stakes/picker.js";
import { button, segmented } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { isReachable } from "../widgets/people.js";
import { rulesPicker, rulesReference } from "../widgets/rules-picker.js";
import { tableOptions, timingPicker } from "../widgets/timing.js";
import { hint, subpage, viewersCannot } from "./frame.js";
import { LineupPicker } from "./lineup.js";

const MOST_ONLINE = 10;

/** @typedef {{rules: Rules, stake: Stake | null}} Terms */

/** @param {LineupPicker} lineup @param {Terms} terms */
async function openTable({ group, players, kept }, terms) {
  const { id, expected } = await api.post("/games", {
    group: group.id,
    players: players.filter(({ person }) => person !== group.your_person),
    ...terms,
    ...tableOptions(!!kept.slow, terms.rules),
    hints: false,
  });
  // Someone who cannot be reached still finds their seat on the group's page.
  const reachable = expected.filter(({ person }) => isReachable(group, person));
  await Promise.allSettled(
    reachable.map(({ person }) => api.post(`/games/${id}/invitations`, { person })),
  );
  return `/games/${id}`;
}

/** @param {LineupPicker} lineup @param {Terms} terms @param {boolean} online */
async function begin(lineup, terms, online) {
  if (!(await lineup.addTyped())) return;
  const [{ group, players }, most] = [lineup, online ? MOST_ONLINE : MOST_PLAYERS];
  if (players.length < 2) return lineup.say(t("groups.too_few"));
  if (players.length > most) return lineup.say(t("groups.too_many", { most }));
  const address = await (online
    ? openTable(lineup, terms)
    : openNew(startLedger({ ...blankRecord(players, terms.rules, group.id), ...terms })));
  lineup.change({ players: [], last: players });
  // A newcomer is on the roster now.
  fetchGroup(group.id).catch(() => {});
  await navigate(address, { replace: true });
}

/** Built once and then updated, so that news of the group takes nothing typed. @param {Group} first @param {RulesReference} reference @param {boolean} online */
function setup(first, reference, online) {
  const lineup = new LineupPicker(first);
  const [above, below] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  /** For this game alone. @type {Partial<Terms>} */
  const changed = {};

  /** @param {Group} group */
  function draw(group) {
    const stranger = online && !group.your_person;
    lineup.draw(group, online);
    lineup.element.hidden = stranger;
    redraw(
      above,
      h("h2", null, t("groups.who_tonight")),
      hint(
        t(stranger ? "groups.say_who_first" : online ? "groups.tap_online" : "groups.tap_in_order"),
      ),
    );
    const terms = () => ({ rules: group.rules, stake: group.stake ?? null, ...changed });
    const start = () => begin(lineup, terms(), online);
    redraw(
      below,
      stranger
        ? h(
            "a",
            { class: "button primary wide", href: addressOf(group, "me", { online: "1" }) },
            t("groups.me_title"),
          )
        : [
            h("h3", null, t("core.play_to")),
            rulesPicker(reference, terms().rules, (rules) => (changed.rules = rules)),
            group.stake && stakePicker(terms().stake, (stake) => (changed.stake = stake)),
            online && timingPicker(!!lineup.kept.slow, (slow) => lineup.change({ slow })),
          ],
    );
    redraw(
      foot,
      !stranger &&
        button(t(online ? "groups.open_table" : "groups.start"), start, { class: "primary wide" }),
    );
  }

  /** @type {[boolean, Child][]} */
  const kinds = [
    [false, [icon("score"), t("groups.real_cards")]],
    [true, [icon("play"), t("groups.online")]],
  ];
  const kind = segmented(t("groups.kind"), kinds, online, (chosen) => {
    online = chosen;
    history.replaceState(
      history.state,
      "",
      addressOf(first, "start", online ? { online: "1" } : {}),
    );
    draw(lineup.group);
  });
  const foot = h("div", { class: "group-foot" });
  return {
    element: h("section", { class: "panel stack" }, kind, above, lineup.element, below, foot),
    draw,
  };
}

/** @param {Page} page */
export default async function start(page) {
  const reference = await rulesReference();
  // Fetched now, while there is a connection: the game may have to start without one.
  app.prefetch("score/scorecard").catch(console.warn);
  /** @type {ReturnType<typeof setup> | undefined} */
  let panel;
  await subpage(page, t("groups.new_game"), (group) => {
    if (!mayEdit(group)) return viewersCannot();
    panel ??= setup(group, reference, page.query.has("online"));
    panel.draw(group);
    return panel.element;
  });
}
