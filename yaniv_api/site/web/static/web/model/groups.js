// The user's groups as this phone keeps them, so that a game can start with no connection.

import { api, Problem } from "../lib/api.js";
import { language } from "../lib/i18n.js";
import { recall, remember, storedKeys } from "../lib/storage.js";

export const GROUP_KEY = "my.group.";
const MOST_GROUPS = 50;

/** Fires a group's id whenever the server has been heard on it. */
export const groupEvents = new EventTarget();

/** The last read of each group. An earlier one may answer later, with older news. */
const latest = new Map();

/** As this phone last saw it. @param {string | null} [id] @returns {Group | undefined} */
export const keptGroup = (id) => (id ? recall(GROUP_KEY + id) : undefined);

/** @returns {Group[]} */
export const keptGroups = () =>
  storedKeys(GROUP_KEY)
    .map(recall)
    .sort((a, b) => a.name.localeCompare(b.name, language));

/** @param {Group} group */
export function keep(group) {
  remember(GROUP_KEY + group.id, group);
  groupEvents.dispatchEvent(new Event(group.id));
  return group;
}

/** @param {string} id */
export function forget(id) {
  latest.delete(id);
  for (const key of [GROUP_KEY + id, `my.lineup.${id}`]) remember(key, undefined);
}

/** @param {unknown} error */
export const isGone = (error) => error instanceof Problem && error.status === 404;

/** @param {string} id */
export async function fetchGroup(id) {
  const reading = api.get(`/groups/${id}`);
  latest.set(id, reading);
  try {
    const group = await reading;
    return latest.get(id) === reading ? keep(group) : group;
  } catch (error) {
    if (isGone(error)) forget(id);
    throw error;
  }
}

/** Await a write, then show the group as it stands. @template T @param {Group} group @param {Promise<T>} writing */
export async function written({ id }, writing) {
  try {
    return await writing;
  } finally {
    // A refusal, too, often means that someone else changed something.
    await fetchGroup(id).catch(() => {});
  }
}

/** Bring every group up to date, and drop those that the user is no longer in. */
export async function fetchGroups() {
  const known = keptGroups();
  const { results } = await api.get(`/groups?page_size=${MOST_GROUPS}`);
  for (const { id } of known) if (!results.some((each) => each.id === id)) forget(id);
  await Promise.all(results.map(({ id }) => fetchGroup(id)));
}

/** @param {Group} group */
export const mayEdit = ({ role }) => role !== "viewer";

/** @param {Group} group @param {string} [page] @param {Record<string, string> | string[][]} [query] */
export function addressOf({ id }, page = "", query = {}) {
  const search = String(new URLSearchParams(query));
  return `/groups/${id}${page && `/${page}`}${search && `?${search}`}`;
}
