// The form for a position: the three things that it needs, and the rest folded away.

import { h, redraw } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { plain, wholeNumber } from "../lib/text.js";
import { smallCards } from "../table/parts.js";
import { cardName, playingCard } from "../widgets/card.js";
import { button, iconButton, toggle } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { rulesPicker } from "../widgets/rules-picker.js";
import { pickCards } from "./picker.js";
import { asksAboutGroup, MOST_RIVALS, newRival } from "./position.js";

/** @param {Rival} rival @param {number} index */
export const rivalName = ({ name }, index) => name || t("review.rival", { number: index + 1 });

/** Changes its position in place. Each control has the `data-pointer` by which a refusal names it. */
export class Editor {
  #essentials = h("div", { class: "felt analyse-table" });
  #extras = h("div", { class: "analyse-extras" });

  /** @param {Position} position @param {RulesReference} reference @param {() => void} onChange */
  constructor(position, reference, onChange) {
    this.position = position;
    this.onChange = onChange;
    const rules = rulesPicker(reference, position.rules, (chosen) => {
      position.rules = chosen;
      this.#changed();
    });
    this.table = this.#essentials;
    this.more = h(
      "details",
      { class: "panel analyse-more" },
      h("summary", null, t("review.more")),
      h("div", { class: "stack" }, this.#extras, rules),
    );
    this.draw();
  }

  draw() {
    const { hand, discard, rivals, seen, rules } = this.position;
    const most = rules.hand_size;
    const add = () => {
      rivals.push(newRival(rules));
      this.#changed();
    };
    redraw(
      this.#essentials,
      h(
        "div",
        { class: "analyse-slots" },
        this.#slot("/hand", hand, { title: t("review.hand"), hint: t("review.hand_hint"), most }),
        // A slapped card makes a discard one longer than a hand.
        this.#slot("/discard", discard, {
          title: t("review.pile"),
          hint: t("review.pile_hint"),
          most: most + 1,
        }),
      ),
      asksAboutGroup(this.position) && this.#thrownGroup(),
      h(
        "ol",
        { "aria-label": t("review.rivals") },
        rivals.map((rival, index) => this.#count(rival, index)),
      ),
      rivals.length < MOST_RIVALS &&
        button([icon("plus"), t("review.add_rival")], add, { class: "quiet", "data-key": "add" }),
    );
    redraw(
      this.#extras,
      h("small", { class: "muted" }),
      h("small", { class: "muted" }, t("review.total")),
      h("small", { class: "muted" }, t("review.known")),
      h("b", null, t("table.you")),
      this.#total("/total", this.position, t("table.you")),
      h("span"),
      rivals.map((rival, index) => {
        const name = rivalName(rival, index);
        const place = { title: t("review.known_of", { name }), hint: t("review.known_hint"), most };
        return [
          h("b", null, h("bdi", null, name)),
          this.#total(`/rivals/${index}/total`, rival, name),
          this.#chooser(`/rivals/${index}/known_cards`, rival.known_cards, place),
        ];
      }),
      h("b", { class: "analyse-seen" }, t("review.seen")),
      this.#chooser("/seen", seen, {
        title: t("review.seen"),
        hint: t("review.seen_hint"),
        most: Infinity,
      }),
    );
  }

  /** Show which control a refusal is about, or with null, none. @param {string | null} pointer */
  blame(pointer) {
    for (const part of [this.table, this.more]) {
      for (const control of part.querySelectorAll("[data-pointer]")) {
        const blamed = `${pointer}/`.startsWith(`${control.getAttribute("data-pointer")}/`);
        control.classList.toggle("blamed", blamed);
        if (blamed && part === this.more) this.more.open = true;
      }
    }
  }

  #thrownGroup() {
    const label = t("review.thrown_group");
    const control = toggle(label, this.position.thrown_group, (on) => {
      this.position.thrown_group = on;
      this.onChange();
    });
    return h("label", { class: "rule" }, h("b", null, label), control);
  }

  #changed() {
    this.draw();
    this.onChange();
  }

  /** @param {string} pointer @param {string[]} cards @param {Parameters<typeof pickCards>[2]} place */
  #opener(pointer, cards, place) {
    const open = () =>
      pickCards(this.position, cards, place, () => this.#changed()).addEventListener("close", () =>
        /** @type {HTMLElement | null} */ (
          document.querySelector(`[data-key="${pointer}"]`)
        )?.focus({ preventScroll: true }),
      );
    const chosen = cards.length ? listOf(cards.map(cardName)) : t("review.choose");
    return {
      open,
      props: {
        "aria-label": `${place.title}: ${chosen}`,
        "data-key": pointer,
        "data-pointer": pointer,
      },
    };
  }

  /** @param {string} pointer @param {string[]} cards @param {Parameters<typeof pickCards>[2]} place */
  #slot(pointer, cards, place) {
    const { open, props } = this.#opener(pointer, cards, place);
    const faces = cards.length
      ? cards.map((card) => h("span", null, playingCard(card)))
      : h("span", { class: "analyse-gap" }, icon("plus"));
    return h(
      "button",
      { ...props, class: "analyse-slot", onclick: open },
      h("span", { class: "analyse-cards" }, faces),
      h("small", null, place.title),
    );
  }

  /** @param {string} pointer @param {string[]} cards @param {Parameters<typeof pickCards>[2]} place */
  #chooser(pointer, cards, place) {
    const { open, props } = this.#opener(pointer, cards, place);
    return button(cards.length ? smallCards(cards) : icon("plus"), open, props);
  }

  /** @param {Rival} rival @param {number} index */
  #count(rival, index) {
    const { rivals, rules } = this.position;
    const [label, count] = [rivalName(rival, index), rival.card_count];
    /** @param {string} name @param {string} words @param {number} by */
    const nudge = (name, words, by) => {
      const next = Math.min(rules.hand_size, Math.max(rules.slapdown ? 0 : 1, count + by));
      const props = { "aria-disabled": next === count, "data-key": `${name}-${index}` };
      return iconButton(name, words, () => ((rival.card_count = next), this.#changed()), props);
    };
    const remove = () => {
      rivals.splice(index, 1);
      this.#changed();
    };
    return h(
      "li",
      { class: "analyse-rival", "data-pointer": `/rivals/${index}/card_count` },
      h(
        "span",
        { class: "grow" },
        h("bdi", null, label),
        index === 0 && rivals.length > 1 && h("small", null, t("review.plays_next")),
      ),
      nudge("minus", t("review.fewer", { name: label }), -1),
      h("b", { "aria-live": "polite" }, t("table.cards", { count })),
      nudge("plus", t("review.more_cards", { name: label }), 1),
      rivals.length > 1 &&
        iconButton("close", t("table.remove_player", { name: label }), remove, {
          "data-key": `remove-${index}`,
        }),
    );
  }

  /** It is not redrawn as it is typed in. @param {string} pointer @param {{total: number}} player @param {string} name */
  #total(pointer, player, name) {
    const oninput = () => {
      player.total = plain(input.value) ? (wholeNumber(input.value) ?? NaN) : 0;
      this.onChange();
    };
    const input = h("input", {
      class: "number",
      inputmode: "numeric",
      placeholder: "0",
      value: player.total || "",
      dir: "ltr",
      "aria-label": t("review.total_of", { name }),
      "data-key": pointer,
      "data-pointer": pointer,
      oninput,
    });
    return input;
  }
}
