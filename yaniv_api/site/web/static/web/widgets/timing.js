// How long a table waits for someone, as chosen on the Play page and on a group's.

import { language } from "../lib/i18n.js";

export const TURN_SECONDS = [null, 20, 45, 90];
/** With no timer. The first is the usual one, and the others are for slow games. */
export const PATIENCE_SECONDS = [45, 300, 86_400];
const LATE_TURNS_FORGIVEN = 2;

/** For `POST /games`. @param {Timing} timing */
export const timingOptions = ({ turn_seconds, patience_seconds }) => ({
  turn_seconds,
  patience_seconds: (!turn_seconds && patience_seconds) || PATIENCE_SECONDS[0],
  autoplay_after_late_turns: LATE_TURNS_FORGIVEN,
});

/** In the largest unit that keeps it to two figures, rounded up. @param {number} seconds */
export function duration(seconds) {
  const [unit, size] =
    seconds > 5940 ? ["hour", 3600] : seconds > 99 ? ["minute", 60] : ["second", 1];
  const format = new Intl.NumberFormat(language, { style: "unit", unit });
  return format.format(Math.max(0, Math.ceil(seconds / size)));
}
