// After a round against bots: the one move that is most worth another look.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../widgets/icons.js";

/** @param {import("./live.js").LiveGame} live @param {GameRound} round */
export function costliestMove({ game, alone }, { number, hands }) {
  const { id, your_seat, turn_seconds } = game;
  // With a timer, the next turn would run out meanwhile.
  if (!alone || turn_seconds || your_seat === null || !hands[your_seat]) return null;
  const element = h("div", { class: "round-review" });
  /** @param {Schemas["RoundReview"]} review */
  function show({ costliest, decisions }) {
    if (!costliest)
      return redraw(
        element,
        decisions.length > 0 && h("p", null, icon("check"), t("table.no_slips")),
      );
    const words = [h("small", null, t("table.costliest")), h("b", null, costliest.mistake?.text)];
    const href = `/matches/${id}/try?round=${number}&move=${costliest.step}`;
    redraw(
      element,
      h("a", { href }, icon("again"), h("span", { class: "grow" }, words), icon("forward")),
    );
  }
  // The result stands without it.
  api.get(`/games/${id}/rounds/${number}/review`).then(show, () => {});
  return element;
}
