// Telling apart different people who have one name.

import { t } from "../lib/i18n.js";
import { fold } from "../lib/text.js";
import { nameOf } from "../widgets/seats.js";

/** @typedef {Pick<PlayerStats, "player_key" | "name" | "bot" | "you">} Named */

/** A `namesake:` key is in some lists only, so it comes last and moves nobody's number. @param {Named} person */
const order = ({ you, player_key }) =>
  `${you ? 0 : player_key.startsWith("namesake:") ? 2 : 1}${player_key}`;

/**
 * Each key's name, as "Tom", "Tom (2)" and "Tom (3)". Pass everyone, whatever the filters, so that
 * a number means the same person on every page.
 * @param {Named[]} people
 */
export function distinctNames(people) {
  /** @type {Map<string, string>} */
  const names = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const person of [...people].sort((a, b) => order(a).localeCompare(order(b)))) {
    const [{ player_key }, name] = [person, nameOf(person)];
    if (names.has(player_key)) continue;
    const number = (counts.get(fold(name)) ?? 0) + 1;
    counts.set(fold(name), number);
    names.set(player_key, number > 1 ? t("history.namesake", { name, number }) : name);
  }
  return names;
}
