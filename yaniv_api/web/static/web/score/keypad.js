// The screen on which a round's hands are typed.

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { playerTag } from "../ui/seats.js";
import { explain } from "../ui/toast.js";
import { faultAt, handOf, moveTo, press, roundOf, SAT_OUT, seatsAfter } from "./entry.js";

const HIGHEST_YANIV_MAX = 20;
/** @type {Record<string, string>} */
const HARDWARE_KEYS = { Backspace: "erase", Delete: "erase", "+": "+", "=": "+" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: 0, ArrowRight: 0, ArrowUp: -1, ArrowLeft: -1 };

/** Two, as on the scoreboard, for as long as they fit above the keys. @param {number} seats */
const columnsFor = (seats) => (seats <= 6 ? 2 : seats <= 9 ? 3 : 4);

export class Keypad {
  #slots = h("div", { class: "keypad-slots" });
  #message = h("div", { class: "keypad-message", role: "alert" });
  #display = h("div", { class: "keypad-display" });
  #spoken = h("p", { class: "visually-hidden", role: "status" });
  #opener = document.activeElement?.getAttribute("data-key");
  #next = button("", () => this.#advance(), { class: "primary key-next", autofocus: true });

  /**
   * @param {import("./ledger.js").Ledger} ledger @param {Entry} entry
   * @param {{title: string, tools: Child, save: (round: Round) => unknown}} task
   */
  constructor(ledger, entry, { title, tools, save }) {
    this.ledger = ledger;
    this.entry = entry;
    this.save = save;
    this.players = ledger.kept.view.players;
    /** @type {HTMLDialogElement} */
    this.dialog = h(
      "dialog",
      {
        class: "keypad felt",
        "aria-label": title,
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
        // The focus stays on Next, so that Enter means Next whatever was last clicked.
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
        onclose: () => this.dialog.isConnected && this.close(),
      },
      h(
        "div",
        { class: "dialog-head" },
        h("h2", { class: "grow" }, title),
        tools,
        iconButton("close", t("core.close"), () => this.close()),
      ),
      this.#slots,
      this.#message,
      this.#spoken,
      h("div", { class: "keypad-base" }, this.#display, this.#keys()),
    );
    ledger.addEventListener("change", this.#warnIfOvertaken);
    this.#update();
    document.body.append(this.dialog);
    this.dialog.showModal();
  }

  /** @param {{saved?: boolean}} [options] An unsaved new round is there next time. */
  close({ saved = false } = {}) {
    const { mode, number, typed } = this.entry;
    this.ledger.removeEventListener("change", this.#warnIfOvertaken);
    this.dialog.close();
    this.dialog.remove();
    this.ledger.change((kept) => {
      delete kept.entry;
      if (mode === "add") kept.draft = saved ? undefined : { number, typed };
    });
    // The button that opened this has been redrawn since, so the browser cannot go back to it.
    const opener = document.querySelector(`[data-key="${this.#opener}"]`);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  /** @param {Child[]} content */
  say(...content) {
    redraw(this.#message, content.length > 0 && h("div", { class: "notice" }, content));
  }

  #warnIfOvertaken = () => {
    const { mode, number } = this.entry;
    if (mode === "add" && this.ledger.kept?.view.rounds[number - 1])
      this.say(t("score.overtaken", { number }));
  };

  #keys() {
    /** @param {string} name @param {Child} label @param {string} [spoken] */
    const key = (name, label = name, spoken) =>
      h(
        "button",
        {
          class: ["button", spoken && "key-aside"],
          "aria-label": spoken,
          onclick: () => this.#press(name),
        },
        label,
      );
    return h(
      "div",
      { class: "keys", dir: "ltr" },
      [..."123"].map((digit) => key(digit)),
      key("erase", icon("erase"), t("score.erase")),
      [..."456"].map((digit) => key(digit)),
      key("+", "+", t("score.plus")),
      [..."789"].map((digit) => key(digit)),
      this.#next,
      button(t("score.sit_out"), () => this.#sitOut(), { class: "key-aside key-word" }),
      key("0"),
      key("ten", "+10", t("score.plus_ten")),
    );
  }

  /** @param {number} seat @param {Seated} player */
  #slot(seat, player) {
    const { entry } = this;
    const value =
      entry.typed[seat] === SAT_OUT ? h("small", null, t("core.sat_out")) : handOf(entry, seat);
    return h(
      "button",
      {
        class: ["slot", seat === entry.caller && "caller"],
        "aria-current": seat === entry.at,
        "data-key": `slot-${seat}`,
        onclick: () => this.#go(seat),
      },
      playerTag(player),
      seat === entry.caller && h("span", { class: "badge gold" }, t("core.yaniv")),
      h("b", null, value),
    );
  }

  #update() {
    const { entry, ledger, players } = this;
    const [sum, called] = [entry.typed[entry.at] ?? "", entry.at === entry.caller];
    const toggleCaller = () => {
      entry.caller = called ? null : entry.at;
      this.#update();
    };
    ledger.change((kept) => (kept.entry = entry));
    this.say();
    this.#warnIfOvertaken();
    this.#slots.dataset.columns = String(columnsFor(entry.seats.length));
    redraw(
      this.#slots,
      entry.seats.map((seat) => this.#slot(seat, players[seat])),
    );
    redraw(
      this.#display,
      h(
        "div",
        { class: "grow" },
        playerTag(players[entry.at]),
        h(
          "small",
          { class: "muted" },
          sum.includes("+") ? h("span", { dir: "ltr" }, sum) : t("score.hand_total"),
        ),
      ),
      h("output", { class: entry.replacing && "replacing" }, handOf(entry, entry.at)),
      button(t("score.called"), toggleCaller, {
        class: "chip",
        "aria-pressed": called,
        "data-key": "called",
      }),
    );
    redraw(this.#spoken, players[entry.at].name, " ", handOf(entry, entry.at));
    redraw(this.#next, this.#blank() === undefined ? t("core.save") : t("score.next"));
  }

  #blank() {
    return seatsAfter(this.entry).find((seat) => !this.entry.typed[seat]);
  }

  /** @param {string} key */
  #press(key) {
    press(this.entry, key);
    this.#update();
  }

  /** @param {number} seat */
  #go(seat) {
    moveTo(this.entry, seat);
    this.#update();
  }

  #sitOut() {
    const { entry } = this;
    if (entry.at === entry.caller) return this.say(t("score.caller_sits_out"));
    entry.typed[entry.at] = SAT_OUT;
    this.#go(this.#blank() ?? entry.at);
  }

  async #advance() {
    const { entry } = this;
    const blank = this.#blank();
    for (const seat of blank === undefined ? [entry.at, ...seatsAfter(entry)] : [entry.at]) {
      const fault = faultAt(entry, this.players[seat], this.ledger.sheet.rules);
      if (!fault) continue;
      this.#go(seat);
      return this.say(h("span", null, fault.text), this.#allowance(fault.call));
    }
    if (blank !== undefined) return this.#go(blank);
    const round = roundOf(entry);
    if (entry.seats.length - round.sat_out.length < 2) return this.say(t("score.too_few_hands"));
    try {
      await this.save(round);
      this.close({ saved: true });
    } catch (error) {
      this.say(explain(error));
    }
  }

  /** A table that calls on 7 tends to find out here that the scorecard says 5. @param {number} [call] */
  #allowance(call) {
    if (call === undefined || call > HIGHEST_YANIV_MAX) return null;
    return button(t("score.allow_call", { call }), async () => {
      this.ledger.allow(call);
      this.#next.focus();
      await this.#advance();
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key.normalize("NFKC");
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) this.#go(seatsAfter(this.entry).at(ARROWS[key]) ?? this.entry.at);
    else if (key in HARDWARE_KEYS || /^\d$/.test(key)) this.#press(HARDWARE_KEYS[key] ?? key);
    else return;
    event.preventDefault();
    this.#next.focus();
  }
}
