// Reading a roster.

import { language } from "../lib/i18n.js";
import { playerTag } from "./seats.js";

const COLOURS = 16;

/** Everyone who counts as themselves, by name. @param {Group} group */
export const everyone = ({ people }) =>
  people.filter((each) => !each.merged_into).sort((a, b) => a.name.localeCompare(b.name, language));

/** Those who still play. @param {Group} group */
export const regulars = (group) => everyone(group).filter((each) => !each.archived);

/** The person that an id counts as. @param {Group} group @param {string | null} [id] */
export function personOf({ people }, id) {
  const found = people.find((each) => each.id === id);
  return people.find((each) => each.id === found?.merged_into) ?? found;
}

/**
 * Someone with the colour that they wear on all of a group's pages.
 * @template {{player_key: string}} T @param {Group} group @param {T} player
 */
export function coloured({ people }, player) {
  const index = people.findIndex((each) => each.player_key === player.player_key);
  return { ...player, seat: (index + COLOURS) % COLOURS };
}

/** @param {Group} group @param {{player_key: string, name: string}} player */
export const personTag = (group, player) => playerTag(coloured(group, player));

/** Whether a member, and not just a viewer, has said "that's me" of them. @param {Group} group @param {string} id */
export const isReachable = ({ members }, id) =>
  members.some(({ person, role }) => person === id && role !== "viewer");
