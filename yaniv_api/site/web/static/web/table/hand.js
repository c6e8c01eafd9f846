// The viewer's own side of the table: their cards, what to do next, and the buttons.

import { pushButton } from "../alerts/push-offer.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playingCard } from "../widgets/card.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { isSlow } from "../widgets/timing.js";
import { placesIn } from "./discards.js";
import {
  countdown,
  ICONS,
  lateMark,
  mayReplace,
  nameOf,
  redrawOn,
  smallCards,
  timer,
} from "./parts.js";

/** @typedef {import("./turn.js").Turn} Turn */

/** The cards stay while they are picked and put back, so that they can slide. @param {HTMLElement} element @param {() => Turn} current */
export function drawHand(element, current) {
  const turn = current();
  const { hand, order, legal } = turn;
  redrawOn(element, hand, () =>
    hand.map((code, place) =>
      h(
        "button",
        {
          class: "held-card",
          style: { "--tilt": place - (hand.length - 1) / 2 },
          "data-key": `hand-${place}`,
          onclick: () => current().tap(place),
        },
        h("span", null, playingCard(code), h("i", { class: "advised" }, icon(ICONS.bulb))),
      ),
    ),
  );
  const advised = placesIn(hand, turn.advised?.discard ?? []);
  for (const [place, card] of [...element.children].entries()) {
    const position = order.length > 1 ? order.indexOf(place) + 1 : 0;
    card.setAttribute("aria-pressed", String(order.includes(place)));
    card.setAttribute("aria-disabled", String(!legal));
    card.firstElementChild?.setAttribute("data-position", String(position || ""));
    card.classList.toggle("unfit", !!legal && !turn.fits(place));
    card.classList.toggle("hinted", advised.includes(place));
  }
}

/** @param {Child} words @param {Child[]} more */
const cueOf = (words, ...more) => [h("p", { class: "cue-text" }, words), more];

/** @param {Turn} turn */
const goal = ({ live, rules }) =>
  live.game.round_number === 1 && h("small", null, " ", t("table.goal", { most: rules.yaniv_max }));

/** @param {Turn} turn */
function choosing(turn) {
  const { legal, picked, group, hand, layouts } = turn;
  if (!hand.length) return cueOf(t("table.must_call"));
  if (!picked.length)
    return cueOf(legal?.yaniv ? t("table.call_or_pick") : [t("table.pick"), goal(turn)]);
  if (!group) return cueOf(t("table.pick_more"));
  return cueOf(
    t(turn.draws.length > 1 ? "table.now_draw" : "table.stock_only"),
    layouts.length > 1 &&
      button([smallCards(turn.discard), icon(ICONS.swap)], () => turn.reorder(), {
        class: "chip",
        "aria-label": t("table.reorder"),
        title: t("table.reorder"),
        "data-key": "reorder",
      }),
    turn.maySlap &&
      button(
        [icon(turn.slapdown ? "check" : "close"), t("table.slapdown")],
        () => turn.change({ slapdown: !turn.slapdown }),
        { class: "chip slap-choice", "aria-pressed": turn.slapdown, "data-key": "slapdown" },
      ),
  );
}

/** @param {import("./live.js").LiveGame} live */
function waiting(live) {
  const { players, turn_seat, your_seat } = live.game;
  if (turn_seat === null) return cueOf("");
  const name = nameOf(players[turn_seat]);
  if (!mayReplace(live, players[turn_seat])) {
    const wayOut = live.impatient && countdown("table.bot_in");
    const willWait = isSlow(live.game) && your_seat !== null && !players[your_seat].out;
    return cueOf([t("table.their_turn", { name }), wayOut], willWait && pushButton());
  }
  const replace = () => live.write("post", `/players/${turn_seat}/autoplay`);
  return button([icon(ICONS.bot), t("table.bot_for", { name })], replace, { "data-key": "away" });
}

/** One line on what the table is waiting for. @param {HTMLElement} element @param {Turn} turn */
export function drawCue(element, turn) {
  const { live, calling, sent, order, slapdown } = turn;
  const { you, players, turn_seat, deadline, legal } = live.game;
  if (you && players[you.seat].autoplay) {
    const comeBack = () => live.write("delete", `/players/${you.seat}/autoplay`);
    return redrawOn(element, "autoplay", () =>
      cueOf(t("table.bot_is_playing"), button(t("table.come_back"), comeBack)),
    );
  }
  const onTurn = players[turn_seat ?? -1];
  const times = [deadline, live.overdue, live.impatient, isSlow(live.game)];
  const wait = [times, onTurn?.late_turns, onTurn?.autoplay];
  redrawOn(element, [turn_seat, wait, legal, calling, sent, order, slapdown], () => {
    if (!legal || !you) return waiting(live);
    if (sent) return cueOf(h("span", { class: "cue-sending" }, t("table.sending")));
    const confirm = button(t("table.call_on", { total: you.hand_total }), () => turn.call(), {
      class: "danger grow confirm-call",
    });
    return [timer(live), calling ? confirm : choosing(turn)];
  });
}

/** @param {HTMLElement} element @param {() => Turn} current */
export function drawActions(element, current) {
  const { live, legal, calling, advised, isGuided } = current();
  const { you, players, hints, rules } = live.game;
  const me = you && players[you.seat];
  const facts = [
    you?.hand_total,
    me?.total,
    me?.out,
    me?.late_turns,
    legal,
    calling,
    advised?.yaniv,
  ];
  redrawOn(element, facts, () => {
    if (!me || me.out) {
      const words = me ? t("table.you_are_out", { total: me.total }) : t("table.watching");
      return h("p", { class: "onlooker" }, icon("eye"), words);
    }
    // The confirmation is elsewhere, and a Tab away, so that no double tap or held key calls.
    const arm = () => {
      if (!legal?.yaniv) return current().mistap("call");
      current().change({ calling: !calling });
      document.querySelector(".confirm-call")?.parentElement?.focus();
    };
    const call = calling
      ? t("core.cancel")
      : [
          t("core.yaniv_call"),
          !legal?.yaniv && h("small", null, t("table.or_less", { most: rules.yaniv_max })),
          advised?.yaniv && h("span", { class: "advised" }, icon(ICONS.bulb)),
        ];
    return [
      hints &&
        button([icon(ICONS.bulb), t("table.hint")], () => current().askForHint(), {
          class: "ask-hint",
          disabled: !legal,
          "data-key": "hint",
        }),
      h(
        "p",
        { class: ["hand-total", you.hand_total <= rules.yaniv_max && "low"] },
        h("small", null, t("table.in_hand")),
        h("b", null, you.hand_total),
        me.late_turns > 0 && lateMark(),
      ),
      button(call, arm, {
        class: ["call-yaniv", legal?.yaniv && !calling && "primary"],
        disabled: !legal?.yaniv && !isGuided,
        "aria-disabled": !legal?.yaniv,
        "data-key": "yaniv",
      }),
    ];
  });
}
