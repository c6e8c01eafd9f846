// The stake of a game that is being set up.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { stakeInWords } from "../widgets/stakes.js";
import { editStake } from "./form.js";

/** @param {Stake | null} stake @param {(stake: Stake | null) => void} onChange */
export function stakePicker(stake, onChange) {
  const element = h("div", { class: "stack" });
  /** @param {Stake | null} chosen */
  function draw(chosen) {
    const save = (/** @type {Stake | null} */ next) => {
      onChange(next);
      draw(next);
    };
    const label = [icon("coins"), stakeInWords(chosen) || t("core.stake")];
    const look = { class: "quiet", "data-key": "stake" };
    redraw(
      element,
      button(label, () => editStake(chosen, save), look),
    );
  }
  draw(stake);
  return element;
}
