// The filters that the list and the statistics share. The address is their only copy.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { randomId } from "../lib/text.js";
import { button, field } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { distinctNames } from "./namesakes.js";

const NAMES = ["search", "kind", "status", "player", "winner", "since", "until"];
const TYPING_PAUSE_MS = 250;
/** Finished matches are all that statistics count, so they have no `status` to choose. */
const CHOICES = { kind: ["scorecard", "game"], status: ["finished", "playing", "waiting"] };

/** The filters in the address, less the empty ones. */
export const currentFilters = () =>
  new URLSearchParams(
    [...new URLSearchParams(location.search)].filter(
      ([name, value]) => NAMES.includes(name) && value.trim(),
    ),
  );

export const isFiltered = () => Boolean(String(currentFilters()));

/** @param {string} path @param {Record<string, string | string[]>} [changes] Each replaces a name's values. */
export function withFilters(path, changes = {}, query = currentFilters()) {
  for (const [name, values] of Object.entries(changes)) {
    query.delete(name);
    for (const value of [values].flat()) if (value) query.append(name, value);
  }
  return String(query) ? `${path}?${query}` : path;
}

/**
 * For the API, which then reads dates as the viewer's own.
 * @template {string} Path
 * @param {Path} path @param {Record<string, string | string[]>} [changes]
 */
export function apiPath(path, changes) {
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return /** @type {`${Path}?${string}`} */ (withFilters(path, { tz, ...changes }));
}

/** Change the address without opening the view afresh. @param {Record<string, string | string[]>} changes */
export function amendAddress(changes, { replace = false } = {}) {
  const address = withFilters(location.pathname, changes, new URLSearchParams(location.search));
  history[replace ? "replaceState" : "pushState"](null, "", address);
}

/** @param {string} label @param {[string, string][]} options @param {string} chosen @param {(value: string) => void} onChange */
export function choice(label, options, chosen, onChange, key = label) {
  const id = randomId();
  const select = h(
    "select",
    { id, "data-key": key, onchange: () => onChange(select.value) },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  return h("div", { class: "field" }, h("label", { for: id }, label), select);
}

/** @param {Date} date */
const localDay = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @returns {[string, {since: string, until: string}][]} */
function periods() {
  const today = localDay(new Date());
  const year = Number(today.slice(0, 4));
  // Day 0 of a month is the last of the one before.
  const monthEnd = localDay(new Date(year, Number(today.slice(5, 7)) - 1, 0, 12));
  return [
    [t("history.this_month"), { since: `${today.slice(0, 7)}-01`, until: "" }],
    [t("history.last_month"), { since: `${monthEnd.slice(0, 7)}-01`, until: monthEnd }],
    [t("history.this_year"), { since: `${year}-01-01`, until: "" }],
    [t("history.last_year"), { since: `${year - 1}-01-01`, until: `${year - 1}-12-31` }],
  ];
}

/** Anything but a plain day was typed into the address, and is shown as typed. @param {string} value */
function dayName(value) {
  // With no time it would be read as UTC, and show as the day before in the west.
  const noon = `${value}T12:00`;
  return /^\d{4}-\d\d-\d\d$/.test(value) && Date.parse(noon) ? formatDate(noon) : value;
}

export class Filters {
  /** Whom `player` and `winner` can name: key, then name. @type {[string, string][]} */
  #people = [];
  /** A seat carries a key of its own, which may count for someone else's. @type {Map<string, string>} */
  #personOf = new Map();
  #choices = h("div", { class: "filter-choices" });
  #chips = h("div", { class: "row wrap filter-chips" });
  #dates = ["since", "until"].map((name) => this.#dateField(name));
  #search = h("input", {
    type: "search",
    dir: "auto",
    placeholder: t("history.search"),
    "aria-label": t("history.search_label"),
    value: currentFilters().get("search"),
  });

  /** @param {(keyof typeof CHOICES)[]} offered @param {AbortSignal} signal @param {() => unknown} onChange */
  constructor(offered, signal, onChange) {
    this.offered = offered;
    this.signal = signal;
    this.onChange = onChange;
    const panel = h("div", { class: "panel stack filter-panel" }, this.#choices, this.#when());
    const flip = () => {
      opener.setAttribute("aria-expanded", String(panel.classList.toggle("open")));
    };
    const opener = button([icon("sliders"), t("history.filters")], flip, {
      class: "filter-opener",
      "aria-expanded": false,
    });
    this.element = h(
      "div",
      { class: "stack filters", role: "search" },
      h("div", { class: "row" }, this.#search, opener),
      panel,
      this.#chips,
    );
    this.#listenToTyping();
    this.#draw();
  }

  /** Filtering works without them, so a failure only leaves the lists of players short. */
  async loadPeople() {
    const people = (await api.get("/stats/people").catch(() => null))?.results ?? [];
    const names = distinctNames(people);
    this.#people = people
      .map((person) => ({ ...person, name: names.get(person.player_key) ?? person.name }))
      .sort((a, b) => +b.you - +a.you || a.name.localeCompare(b.name))
      .map(({ player_key, name, you }) => [player_key, you ? t("history.me", { name }) : name]);
    this.#personOf = new Map(
      people.flatMap(({ player_key, keys }) => keys.map((key) => [key, player_key])),
    );
    if (!this.signal.aborted) this.#draw();
    return people;
  }

  /** What is left out, for someone who sees the results without the filters. */
  get inWords() {
    return [...currentFilters()]
      .map(([name, value]) => (name === "search" ? value : this.#describe(name, value)))
      .join(" · ");
  }

  clear() {
    this.#search.value = "";
    this.change(Object.fromEntries(NAMES.map((name) => [name, ""])));
  }

  /** @param {Record<string, string | string[]>} changes @param {{replace?: boolean}} [options] */
  change(changes, options) {
    amendAddress(changes, options);
    this.#draw();
    this.onChange();
  }

  #listenToTyping() {
    let timer = 0;
    // One search is one step back, however many letters it took.
    const apply = () =>
      this.change(
        { search: this.#search.value.trim() },
        { replace: currentFilters().has("search") },
      );
    this.#search.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(apply, TYPING_PAUSE_MS);
    });
    // A phone's keyboard would otherwise go on covering the results.
    this.#search.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing && matchMedia("(hover: none)").matches)
        this.#search.blur();
    });
    this.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  /** @param {string} name */
  #dateField(name) {
    // Typing a year passes through 0002, 0020 and 0202, which `min` leaves out.
    const onchange = () =>
      input.validity.valid &&
      this.change({ [name]: input.value }, { replace: currentFilters().has(name) });
    const props = { type: "date", name, min: "1970-01-01", max: "2999-12-31", dir: null, onchange };
    const element = field(t(`history.${name}`), props);
    const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
    return { element, input };
  }

  #when() {
    const shortcuts = periods().map(([label, period]) =>
      button(label, () => this.change(period), { class: "chip" }),
    );
    return [
      h(
        "div",
        { class: "filter-choices filter-dates" },
        this.#dates.map(({ element }) => element),
      ),
      h("div", { class: "filter-periods" }, shortcuts),
    ];
  }

  /** An address may hold a plain name, or a seat's own key. @param {string} value */
  #keyOf(value) {
    return this.#personOf.get(value) ?? value;
  }

  /** @param {string} value */
  #nameOf(value) {
    const unknown = /:[0-9a-f-]{36}$/.test(value)
      ? "…"
      : value.replace(/^(name|namesake|bot):/, "");
    return this.#people.find(([key]) => key === this.#keyOf(value))?.[1] ?? unknown;
  }

  /** @param {string} label @param {string} value @param {(key: string) => void} onChange @param {string} [key] */
  #personChoice(label, value, onChange, key) {
    const options = new Map([["", t("history.anyone")], ...this.#people]);
    const chosen = this.#keyOf(value);
    if (chosen) options.set(chosen, this.#nameOf(chosen));
    return choice(label, [...options], chosen, onChange, key);
  }

  #draw() {
    const filters = currentFilters();
    const players = [...filters.getAll("player"), ""];
    const fixed = this.offered.map((name) =>
      choice(
        t(`history.${name}`),
        ["", ...CHOICES[name]].map((value) => [value, t(`history.${name}.${value || "any"}`)]),
        filters.get(name) ?? "",
        (value) => this.change({ [name]: value }),
      ),
    );
    redraw(
      this.#choices,
      fixed,
      this.#personChoice(t("history.winner"), filters.get("winner") ?? "", (winner) =>
        this.change({ winner }),
      ),
      players.map((chosen, index) =>
        this.#personChoice(
          t(index ? "history.and_player" : "history.player"),
          chosen,
          (key) => this.change({ player: [...new Set(players.with(index, key))] }),
          `player-${index}`,
        ),
      ),
    );
    for (const { input } of this.#dates) {
      const day = filters.get(input.name)?.slice(0, 10) ?? "";
      if (input.value !== day) input.value = day;
    }
    redraw(
      this.#chips,
      [...filters].map(([name, value]) => name !== "search" && this.#chip(name, value)),
    );
  }

  /** @param {string} name @param {string} value */
  #chip(name, value) {
    const label = this.#describe(name, value);
    const others = currentFilters()
      .getAll(name)
      .filter((each) => each !== value);
    return button([h("span", null, label), icon("close")], () => this.change({ [name]: others }), {
      class: "chip",
      "aria-label": t("history.remove_filter", { label }),
    });
  }

  /** @param {string} name @param {string} value */
  #describe(name, value) {
    if (name === "kind" || name === "status")
      return CHOICES[name].includes(value) ? t(`history.${name}.${value}`) : value;
    const shown = ["since", "until"].includes(name) ? dayName(value) : this.#nameOf(value);
    return t(`history.${name}_is`, { value: shown });
  }
}
