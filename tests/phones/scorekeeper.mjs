// One person's steps on a scorecard, and what they then see, for tests that are written in Python.

import { controlsIn, press } from "./browser.mjs";
import { Phone } from "./phone.mjs";

export class Scorekeeper extends Phone {
  async show(id) {
    await this.open();
    this.ledger = await this.page.openLedger(id);
    this.page.resumeEntry(this.ledger);
    await this.ledger.send();
  }

  reload = () => this.show(this.ledger.id);

  /** See `Network.state`. */
  setNetwork(state) {
    this.network.state = state;
    // As the page does, when it finds that the scorecard has gone.
    return state === "up" && this.hear().catch((problem) => this.ledger.refuse(problem));
  }

  tapCaller(seat) {
    this.page.enterRound(this.ledger, this.sheet.players[seat].id);
  }

  tapCell(number, seat) {
    this.page.correctRound(this.ledger, this.sheet.rounds[number - 1].id, seat);
  }

  /** The keypad's entry, as it follows the sheet. */
  get #entry() {
    const { entry } = this.screen.keypad;
    this.page.keepUp(entry, this.sheet);
    return entry;
  }

  pressKeys(...keys) {
    for (const key of keys) this.page.press(this.#entry, key);
  }

  /** Hands go round the table from whoever's is being typed. Then it saves. */
  type(...hands) {
    for (const hand of hands) {
      this.pressKeys(...String(hand));
      this.page.moveTo(this.#entry, this.page.playersAfter(this.#entry)[0]);
    }
    this.screen.keypad.task.save(this.#entry);
    this.screen.keypad = null;
  }

  enter(caller, ...hands) {
    this.tapCaller(caller);
    this.type(...hands);
  }

  /** The round that the keypad is on, each hand in it, and what is wrong with the one being typed. */
  keypad() {
    const [entry, { players, rules }] = [this.#entry, this.sheet];
    const typing = players.find(({ id }) => id === entry.at);
    return {
      number: entry.number,
      hands: entry.players.map((id) => this.page.handOf(entry, id)),
      fault: this.page.faultAt(entry, typing, rules)?.text ?? null,
    };
  }

  tapToast = () => this.screen.toast.onAction();
  totals = () => this.sheet.players.map(({ total }) => total);
  isUnsent = () => this.page.isUnsent(this.ledger);
  storage = () => this.items;

  get #notice() {
    return this.page.waiting(this.ledger, this.sheet);
  }

  /** The keys of the messages above the scores, with any names and figures among them. */
  notice = () => [this.#notice].flat(Infinity).filter((each) => typeof each === "string");

  choose(label) {
    if (!controlsIn(this.#notice).some((each) => each.label === label)) throw `No ${label}`;
    return press(this.#notice, label);
  }

  /** A choice for each of this phone's rounds, or null to leave what is suggested. */
  settle(...choices) {
    this.chooseRows(...choices);
    return this.choose("score.settle");
  }

  chooseRows(...choices) {
    const controls = controlsIn(this.#notice).filter((each) => each.choose);
    const rows = this.order() ? controls.slice(0, -1) : controls;
    if (rows.length !== choices.length) throw `There are ${rows.length} rows`;
    choices.forEach((choice, row) => rows[row].choose(choice));
  }

  bringBack = (seat) => this.page.bringBack(this.ledger, this.sheet.players[seat]);
  chooseOrder = (first) => this.order().choose(first);
  toast = () => this.screen.toast?.action ?? null;
  hands = () => this.sheet.rounds.map(({ hand_totals }) => hand_totals);

  /** As Rematch does. The phone is then on the new scorecard. */
  async rematch() {
    this.ledger = this.page.startRematch(this.ledger);
    await this.ledger.send();
  }

  /** Before it has heard of it, a server has nothing to be read. */
  async reconnect() {
    this.network.state = "up";
    await this.ledger.send();
    return this.ledger.id;
  }
}
