// Tonight's players, tapped from the roster. It is all still there after a reload.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { fold } from "../lib/text.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { personOf, regulars } from "../widgets/people.js";
import { asWho, named, sameName, whoIs } from "../widgets/roster-names.js";
import { explain } from "../widgets/toast.js";

/** @param {Who} a @param {Who} b */
const isSame = (a, b) => (a.person && b.person ? a.person === b.person : sameName(a.name, b.name));

/** @param {Who[]} players */
const distinct = (players) =>
  players.filter((who, index) => players.findIndex((each) => isSame(each, who)) === index);

export class LineupPicker {
  #names = h("div", { class: "group-names" });
  #again = h("div", { class: "row" });
  #message = h("p", { class: "error", role: "alert" });
  #input = h("input", {
    "aria-label": t("groups.newcomer"),
    placeholder: t("groups.newcomer"),
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "enter",
    "data-key": "newcomer",
    spellcheck: "false",
  });
  /** Whoever opens an online table sits at it. */
  #hosting = false;

  /** @param {Group} group */
  constructor(group) {
    this.group = group;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.addTyped();
    };
    const add = h("button", { class: "button" }, t("groups.add"));
    const typing = h("form", { class: "row", onsubmit }, this.#input, add);
    this.element = h(
      "div",
      { class: "stack group-lineup" },
      this.#again,
      this.#names,
      typing,
      this.#message,
    );
  }

  /** @returns {Lineup} */
  get kept() {
    return recall(`my.lineup.${this.group.id}`) ?? { players: [], last: [] };
  }

  /** @param {Partial<Lineup>} changes */
  change(changes) {
    remember(`my.lineup.${this.group.id}`, { ...this.kept, ...changes });
  }

  /** In the order that they were tapped. */
  get players() {
    const host = this.#hosting && personOf(this.group, this.group.your_person);
    return this.#current([...(host ? [asWho(host)] : []), ...this.kept.players]);
  }

  /** As the roster now has them: renamed, merged, or no longer new. @param {Who[]} players */
  #current(players) {
    return distinct(
      players.map(({ person, name }) => {
        const known = personOf(this.group, person) ?? named(this.group, name);
        return known ? asWho(known) : { name };
      }),
    );
  }

  /** @param {Who[]} players */
  #seat(players) {
    this.change({ players });
    this.say("");
    this.draw(this.group, this.#hosting);
  }

  /** @param {string} fault */
  say(fault) {
    this.#message.textContent = fault;
  }

  /** Whether all that was typed is seated. What is not stays in the box. */
  async addTyped() {
    const typed = this.#input.value.split(/[,，、]/).filter(fold);
    while (typed.length) {
      const who = await whoIs(this.group, typed[0]).catch((error) => this.say(explain(error)));
      if (!who) return false;
      this.#seat([...this.kept.players, who]);
      typed.shift();
      this.#input.value = typed.join(",");
    }
    return true;
  }

  /** @param {Group} group @param {boolean} hosting */
  draw(group, hosting) {
    [this.group, this.#hosting] = [group, hosting];
    const [{ players }, last] = [this, this.#current(this.kept.last)];
    const offered = distinct([
      ...regulars(group).map(asWho),
      ...last.filter((each) => !each.person),
      ...players,
    ]);
    redraw(
      this.#names,
      offered.map((who) => this.#name(who, players)),
    );
    // It stays once someone is tapped, or the names would move under the finger.
    const again = button([icon("again"), t("groups.same_players")], () => this.#seat(last), {
      class: "chip",
      "data-key": "again",
    });
    redraw(this.#again, last.length > 0 && again);
  }

  /** @param {Who} who @param {Who[]} players */
  #name(who, players) {
    const seat = players.findIndex((each) => isSame(each, who));
    const others = this.#current(this.kept.players).filter((each) => !isSame(each, who));
    const mark = h("span", { class: "group-order", "aria-hidden": true }, seat >= 0 && seat + 1);
    return button(
      [mark, h("bdi", null, who.name)],
      () => this.#seat(seat < 0 ? [...others, who] : others),
      {
        "aria-pressed": seat >= 0,
        disabled: this.#hosting && who.person === this.group.your_person,
        "data-key": who.person ?? who.name,
      },
    );
  }
}
