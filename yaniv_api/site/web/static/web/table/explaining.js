// The rules, told at the table: all of them on request, and three that surprise as they first happen.

import { offline } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { steps, tips } from "../rules/steps.js";
import { openDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { ICONS } from "./parts.js";

/** @param {Rules} rules */
export async function openHowToPlay(rules) {
  await loadArea("rules").catch(() => Promise.reject(offline()));
  const lead = h("p", null, t("rules.lead"));
  const guide = h(
    "div",
    { class: "stack table-guide", tabindex: 0 },
    lead,
    steps(rules),
    tips(rules),
  );
  openDialog(t("table.how_to_play"), guide);
}

/** True only once on this phone. @param {string} topic */
function isFirst(topic) {
  /** @type {string[]} */
  const explained = recall("explained") ?? [];
  if (explained.includes(topic)) return false;
  remember("explained", [...explained, topic]);
  return true;
}

/** @param {string} text */
export const note = (text) => h("p", { class: "game-note" }, icon(ICONS.bulb), text);

/** @param {GameRound} round @param {Rules} rules @param {(topic: string) => boolean} isWanted */
export function explainRound({ assaf, results }, rules, isWanted = isFirst) {
  const drop = results.find(({ reduction }) => reduction)?.reduction;
  const penalty = rules.assaf_penalty;
  const notes = [
    assaf &&
      isWanted("assaf") &&
      t(`table.first.assaf${rules.assaf_adds_hand ? "" : "_flat"}`, { penalty }),
    drop && isWanted("halving") && t("table.first.halving", { ...drop }),
  ];
  return notes.map((text) => text && note(text));
}

/** The note stays until it is closed, or its reader has moved. @param {() => void} draw */
export function explainSlapdown(draw) {
  /** The reader's own moves when it came up. @type {number | null} */
  let shownAt = null;
  const close = () => {
    shownAt = null;
    draw();
  };
  return (/** @type {Game} */ { round_turns, your_seat }) => {
    const moves = round_turns.filter(({ seat }) => seat === your_seat).length;
    if (round_turns.at(-1)?.slapped && isFirst("slapdown")) shownAt = moves;
    const lines = [t("table.slapdown"), t("table.first.slapdown")];
    return shownAt === moves ? { lines, close } : null;
  };
}
