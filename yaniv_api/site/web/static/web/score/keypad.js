// The screen on which a round's hands are typed.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dealAt, isDealt } from "../model/provisional.js";
import { find } from "../model/record.js";
import { button, iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { playerTag } from "../widgets/seats.js";
import { toast } from "../widgets/toast.js";
import { movement } from "./effects.js";
import {
  faultAt,
  handOf,
  intentOf,
  keepUp,
  moveTo,
  nextBlank,
  playersAfter,
  press,
  SAT_OUT,
} from "./entry.js";
import { ruleChange } from "./house-rules.js";

const HIGHEST_YANIV_MAX = 20;
/** @type {Record<string, string>} */
const HARDWARE_KEYS = { Backspace: "erase", Delete: "erase", "+": "+", "=": "+" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: 0, ArrowRight: 0, ArrowUp: -1, ArrowLeft: -1 };

/** Two, as on the scoreboard, for as long as they fit above the keys. @param {number} seats */
const columnsFor = (seats) => (seats <= 6 ? 2 : seats <= 9 ? 3 : 4);

/** @param {Entry} entry @param {Card} sheet */
function titleOf({ mode, number }, sheet) {
  const titles = {
    add: "core.round",
    insert: "score.insert_round",
    correct: "score.correct_round",
  };
  return t(titles[mode], { number: dealAt(sheet, number) });
}

export class Keypad {
  #head = h("div", { class: "dialog-head" });
  #slots = h("div", { class: "keypad-slots" });
  #message = h("div", { class: "keypad-message", role: "alert" });
  #display = h("div", { class: "keypad-display" });
  #spoken = h("p", { class: "visually-hidden", role: "status" });
  #opener = document.activeElement?.getAttribute("data-key");
  #next = button("", () => this.#advance(), { class: "primary key-next", autofocus: true });

  /**
   * @param {import("../model/ledger.js").Ledger} ledger @param {Entry} entry
   * @param {{tools: (entry: Entry) => Child, save: (entry: Entry) => void}} task
   */
  constructor(ledger, entry, task) {
    this.ledger = ledger;
    this.entry = entry;
    this.task = task;
    this.sheet = ledger.sheet;
    /** @type {HTMLDialogElement} */
    this.dialog = h(
      "dialog",
      {
        class: "keypad felt",
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
        // The focus stays on Next, so that Enter means Next whatever was last clicked.
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
        onclose: () => this.dialog.isConnected && this.close(),
      },
      this.#head,
      this.#slots,
      this.#message,
      this.#spoken,
      h("div", { class: "keypad-base" }, this.#display, this.#keys()),
    );
    document.body.append(this.dialog);
    ledger.change((kept) => (kept.entry = entry));
    ledger.addEventListener("change", this.#keepUp);
    this.#keepUp();
    if (this.dialog.isConnected) this.dialog.showModal();
  }

  /** @param {{saved?: boolean}} [options] An unsaved new round is there next time. */
  close({ saved = false } = {}) {
    const { mode, known, typed, caller, unchecked } = this.entry;
    this.ledger.removeEventListener("change", this.#keepUp);
    this.dialog.close();
    this.dialog.remove();
    this.ledger.change((kept) => {
      delete kept.entry;
      if (mode === "add") kept.draft = saved ? undefined : { known, typed, caller, unchecked };
    });
    // The button that opened this has been redrawn since, so the browser cannot go back to it.
    const opener = document.querySelector(`[data-key="${this.#opener}"]`);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  /** @param {Child[]} content */
  say(...content) {
    redraw(this.#message, content.length > 0 && h("div", { class: "notice" }, content));
  }

  #keepUp = () => {
    const { kept } = this.ledger;
    if (!kept || !this.dialog.isConnected) return this.close();
    // The stored one has had any stand-in ids replaced. Another tab's is none of our business.
    if (kept.entry?.key === this.entry.key) this.entry = kept.entry;
    this.sheet = this.ledger.sheet;
    keepUp(this.entry, this.sheet);
    const { caller, players } = this.entry;
    if (players.length < 2 || (caller && !players.includes(caller))) {
      this.close();
      return toast(t("score.fault.player_removed"), { bad: true });
    }
    this.#drawHead();
    this.#draw();
    this.#warnIfOvertaken();
  };

  #drawHead() {
    const title = titleOf(this.entry, this.sheet);
    this.dialog.setAttribute("aria-label", title);
    const close = iconButton("close", t("core.close"), () => this.close());
    redraw(this.#head, h("h2", { class: "grow" }, title), this.task.tools(this.entry), close);
  }

  #warnIfOvertaken() {
    const { mode, known } = this.entry;
    const last = this.sheet.rounds.findLast(isDealt);
    if (mode === "add" && last && !known.includes(last.id))
      this.say(t("score.overtaken", { number: dealAt(this.sheet, last.number) }));
  }

  /** @param {string} id One of the entry's, which are all on the sheet. */
  #player(id) {
    return /** @type {CardPlayer} */ (find(this.sheet.players, id));
  }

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

  /** @param {string} id @param {Card | null} after The sheet as saving would leave it. */
  #slot(id, after) {
    const { entry } = this;
    const player = this.#player(id);
    const value =
      entry.typed[id] === SAT_OUT ? h("small", null, t("core.sat_out")) : handOf(entry, id);
    return h(
      "button",
      {
        class: ["slot", id === entry.caller && "caller"],
        "aria-current": id === entry.at,
        "data-key": `slot-${player.seat}`,
        onclick: () => this.#go(id),
      },
      playerTag(player),
      after && movement(player, find(after.players, id)),
      id === entry.caller && h("span", { class: "badge gold" }, t("core.yaniv")),
      h("b", null, value),
    );
  }

  #update() {
    this.ledger.change((kept) => (kept.entry = this.entry));
    this.say();
    this.#warnIfOvertaken();
    this.#draw();
  }

  #draw() {
    const { entry } = this;
    const [sum, called] = [entry.typed[entry.at] ?? "", entry.at === entry.caller];
    const player = this.#player(entry.at);
    const toggleCaller = () => {
      this.entry.caller = called ? null : entry.at;
      this.#update();
    };
    const rescores = entry.mode !== "add" && !entry.players.some((id) => this.#faultAt(id));
    const after = rescores ? this.ledger.preview(intentOf(entry)) : null;
    this.#slots.dataset.columns = String(columnsFor(entry.players.length));
    redraw(
      this.#slots,
      entry.players.map((id) => this.#slot(id, after)),
    );
    redraw(
      this.#display,
      h(
        "div",
        { class: "grow" },
        playerTag(player),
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
    redraw(this.#spoken, player.name, " ", handOf(entry, entry.at));
    redraw(this.#next, nextBlank(entry) ? t("score.next") : t("core.save"));
  }

  /** @param {string} id */
  #faultAt(id) {
    return faultAt(this.entry, this.#player(id), this.sheet.rules);
  }

  /** @param {string} key */
  #press(key) {
    press(this.entry, key);
    this.#update();
  }

  /** @param {string} id */
  #go(id) {
    moveTo(this.entry, id);
    this.#update();
  }

  #sitOut() {
    const { entry } = this;
    if (entry.at === entry.caller) return this.say(t("score.caller_sits_out"));
    entry.typed[entry.at] = SAT_OUT;
    this.#go(nextBlank(entry) ?? entry.at);
  }

  /** Go to the first hand among them that cannot stand, and say why. @param {string[]} ids */
  #refuses(ids) {
    const id = ids.find((each) => this.#faultAt(each));
    const fault = id && this.#faultAt(id);
    if (!fault) return false;
    this.#go(id);
    this.say(h("span", null, fault.text), this.#allowance(fault.call));
    return true;
  }

  #advance() {
    const blank = nextBlank(this.entry);
    if (!blank) this.save();
    else if (!this.#refuses([this.entry.at])) this.#go(blank);
  }

  /** False if it stays open, saying what is wrong. */
  save() {
    const { entry } = this;
    if (this.#refuses([entry.at, ...playersAfter(entry)])) return false;
    if (Object.keys(intentOf(entry).round.hands).length < 2) {
      this.say(t("score.too_few_hands"));
      return false;
    }
    this.ledger.removeEventListener("change", this.#keepUp);
    this.task.save(entry);
    this.close({ saved: true });
    return true;
  }

  /** A table that calls on 7 tends to find out here that the scorecard says 5. @param {number} [call] */
  #allowance(call) {
    if (call === undefined || call > HIGHEST_YANIV_MAX) return null;
    return button(t("score.allow_call", { call }), () => {
      this.ledger.submit(ruleChange({ yaniv_max: call }));
      this.#next.focus();
      this.#advance();
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key.normalize("NFKC");
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) this.#go(playersAfter(this.entry).at(ARROWS[key]) ?? this.entry.at);
    else if (key in HARDWARE_KEYS || /^\d$/.test(key)) this.#press(HARDWARE_KEYS[key] ?? key);
    else return;
    event.preventDefault();
    this.#next.focus();
  }
}
