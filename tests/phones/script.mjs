// What one person may do to a scorecard, by chance. Two phones that show the same, and draw the
// same lots, do the same.

import { controlsIn, press } from "./browser.mjs";

const NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay"];
const RULES = [
  ...[{ limit: 40 }, { limit: 60 }, { limit: 100 }, { halving: false }, { halving: true }],
  ...[
    { ending: "first_out" },
    { ending: "last_standing" },
    { max_rounds: 3 },
    { max_rounds: null },
  ],
];
const WEIGHTS = {
  ...{ enter: 16, correct: 8, insert: 2, delete: 3, undo: 3, putBack: 3, penalise: 2 },
  ...{ join: 2, leave: 2, return: 1, remove: 1, rename: 1, restart: 1, reseat: 1 },
  ...{ finish: 1, changeRules: 3, answer: 3 },
};
const LOTS = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

export class Script {
  constructor(phone, lots) {
    Object.assign(this, { phone, lots });
  }

  /** A low limit, so that players go out and games end within a few rounds. */
  begin() {
    const { page, rules } = this.phone;
    const people = NAMES.slice(0, 2 + this.lots.below(3)).map((name) => ({ name }));
    this.phone.ledger = page.startLedger(page.blankRecord(people, { ...rules, limit: 60 }));
    this.phone.ledger.send();
  }

  async takeStep() {
    const name = this.lots.pick(LOTS);
    try {
      await this[name]();
    } catch (error) {
      // Text is a refusal that the page would show.
      if (typeof error !== "string") throw error;
    }
    return name;
  }

  /** All that a person can see, which has no ids. */
  seen(sheet = this.phone.sheet) {
    const { page, ledger } = this.phone;
    const only = (names, each) => names.split(" ").map((name) => each[name]);
    const result = (each) => only("points reduction bonus adjustment total out", each);
    const player = "name total out_reason place took_part joined_after_round left_after_round";
    return JSON.stringify({
      sheet: only("status winners seating next_starter", sheet),
      rules: Object.entries(sheet.rules).sort(),
      players: sheet.players.map((each) => only(player, each)),
      rounds: sheet.rounds.map((each) => [
        only("caller hand_totals sat_out adjustments counted", each),
        each.results.map(result),
      ]),
      warnings: sheet.warnings.map((each) => only("code round seat", each)),
      held: page.plan(ledger.kept).held.map(({ obstacle }) => obstacle.code),
    });
  }

  get #anyPlayer() {
    return this.lots.pick(this.phone.sheet.players);
  }

  #hand = () => String(this.lots.pick([1, 3, 5, 10, 15, 20, 25, 30, 45]));

  /** It types every blank hand, and anew that of the player who is given. */
  #save(changed) {
    const { entry, task } = this.phone.screen.keypad ?? {};
    this.phone.screen.keypad = null;
    if (!entry) return;
    this.phone.page.keepUp(entry, this.phone.sheet);
    for (const [index, id] of entry.players.entries()) {
      if (entry.typed[id] && id !== changed) continue;
      const sitsOut = index > 1 && !this.lots.below(12);
      const call = String(this.lots.below(6));
      entry.typed[id] = id === entry.caller ? call : sitsOut ? "-" : this.#hand();
    }
    if (Object.keys(this.phone.page.intentOf(entry).round.hands).length > 1) task.save(entry);
  }

  #open() {
    const round = this.lots.pick(this.phone.sheet.rounds);
    if (round) this.phone.openRound(round);
    return this.phone.screen.keypad;
  }

  #propose = (intent) => this.phone.page.propose(this.phone.ledger, intent);
  #changePlayer = (fields) => this.#propose({ type: "player", id: this.#anyPlayer.id, fields });
  #changeCard = (fields) => this.#propose({ type: "card", id: "", fields });

  enter() {
    const { page, ledger, sheet } = this.phone;
    if (sheet.status !== "playing") return this.correct();
    page.enterRound(ledger, this.lots.pick(sheet.players.filter(({ out }) => !out)).id);
    this.#save();
  }

  correct() {
    const keypad = this.#open();
    if (keypad) this.#save(this.lots.pick(keypad.entry.players));
  }

  insert() {
    if (!this.#open()) return;
    this.phone.openInsert();
    this.#save();
  }

  delete = () => this.#open() && this.phone.tool("score.delete_round");
  undo = () => this.phone.sheet.rounds.length && this.phone.undo();
  putBack = () => this.phone.screen.toast?.onAction?.();

  penalise() {
    const adjustments = { [this.#anyPlayer.id]: this.lots.pick([-10, 10, 30]) };
    const round = { caller: null, hands: {}, sat_out: [], adjustments, note: "" };
    const number = this.phone.sheet.rounds.length + 1;
    return this.#propose({ type: "add", id: this.lots.id(), number, round, rivals: [] });
  }

  join() {
    const fields = { name: this.lots.pick(NAMES), starting_total: this.lots.below(40) };
    return this.#propose({ type: "join", id: this.lots.id(), fields });
  }

  return() {
    const { page, ledger, sheet } = this.phone;
    const leaver = sheet.players.find(({ out_reason }) => out_reason === "left");
    if (leaver && sheet.status === "playing") page.bringBack(ledger, leaver, 10);
  }

  leave = () => this.#changePlayer({ left: this.lots.below(4) > 0 });
  remove = () => this.#propose({ type: "remove", id: this.#anyPlayer.id });
  rename = () => this.#changePlayer({ name: this.lots.pick(NAMES) });
  restart = () => this.#changePlayer({ starting_total: this.lots.below(40) });
  reseat = () =>
    this.#changeCard({ seating: this.lots.shuffled(this.phone.sheet.players.map(({ id }) => id)) });
  finish = () => this.#changeCard({ stopped: !this.phone.sheet.stopped });
  changeRules = () => this.#changeCard({ rules: this.lots.pick(RULES) });

  async answer() {
    const { page, ledger, sheet } = this.phone;
    if (!page.question(ledger.kept)) return;
    const drawn = page.waiting(ledger, sheet);
    await press(drawn, this.lots.pick(controlsIn(drawn)).label);
    this.#save();
  }
}
