// This season or all time. The address keeps the choice.

import { h } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { addressOf } from "../model/groups.js";
import { segmented } from "../widgets/controls.js";

const ALL_TIME = "all";
const DAWN_MS = 6 * 60 * 60 * 1000;

/** The season on show, if it is not all time. @param {Group} group */
export function seasonShown({ seasons, current_season }) {
  const wanted = new URLSearchParams(location.search).get("season") ?? current_season;
  return seasons.find(({ id }) => id === wanted);
}

/** The query for the statistics on show. @param {Group} group @param {Record<string, string>} [more] */
export function scopeOf(group, more) {
  const season = seasonShown(group)?.id;
  return String(new URLSearchParams({ group: group.id, ...(season && { season }), ...more }));
}

/** For a link that keeps the choice. @param {Group} group */
export const periodOf = (group) => ({ season: seasonShown(group)?.id ?? ALL_TIME });

/** @param {Group} group @param {{player_key: string}} player */
export const personAddress = (group, { player_key }) =>
  addressOf(group, "person", { key: player_key, ...periodOf(group) });

/** @param {Group} group @param {() => unknown} onChange */
export function periodSwitch(group, onChange) {
  const shown = seasonShown(group);
  const offered = group.seasons.filter(
    (each) => each === shown || each.id === group.current_season,
  );
  if (!offered.length) return null;
  /** @type {[string, Child][]} */
  const choices = offered.map(({ id, name }) => [id, h("bdi", null, name)]);
  choices.push([ALL_TIME, t("groups.all_time")]);
  return segmented(t("groups.period"), choices, shown?.id ?? ALL_TIME, (season) => {
    const address = new URL(location.href);
    address.searchParams.set("season", season);
    history.replaceState(history.state, "", address);
    onChange();
  });
}

/** A date with no time is the same day everywhere. @param {string} day @param {Intl.DateTimeFormatOptions} [options] */
export const formatDay = (day, options = { dateStyle: "medium" }) =>
  formatDate(day, { ...options, timeZone: "UTC" });

/** @param {Season} season */
export const daysOf = ({ since, until }) =>
  until
    ? t("groups.from_to", { since: formatDay(since), until: formatDay(until) })
    : t("groups.from_on", { since: formatDay(since) });

/** A group's day, as 2026-03-14. A game after midnight belongs to the evening before. @param {Group} group @param {number} moment */
export function nightOf({ tz }, moment) {
  const clock = new Date(moment).toLocaleString("sv", { timeZone: tz }).replace(" ", "T");
  return new Date(Date.parse(`${clock}Z`) - DAWN_MS).toISOString().slice(0, 10);
}
