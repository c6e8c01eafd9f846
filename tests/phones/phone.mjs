// A person with a phone, who uses a scorecard as the page offers it, and tells the model.

import { controlsIn, openPage, press } from "./browser.mjs";
import { markOf } from "./model.mjs";
import { Network } from "./network.mjs";

const FILES = [
  ...["ledger", "opening", "queue", "rivals"].map((name) => `model/${name}.js`),
  ...["effects", "entry", "returning", "rounds", "waiting"].map((name) => `score/${name}.js`),
];

export class Phone {
  constructor({ root, url, session, items, standalone }) {
    Object.assign(this, { root, standalone, network: new Network(url) });
    this.items = { ...items, "yaniv:session": JSON.stringify({ version: 1, value: session }) };
  }

  /** The page stays open from one evening to the next, as loading it takes longer than playing. */
  async begin(view, model, random) {
    Object.assign(this, { model, random });
    if (!this.page) await this.open();
    this.clear();
    this.ledger = this.page.keep(view);
  }

  clear() {
    for (const ledger of this.page.keptLedgers()) ledger.forget();
    for (const key in this.screen) delete this.screen[key];
  }

  /** Also a reload: the old page never hears the answers to what it asked. */
  async open() {
    const screen = (this.screen = {});
    const fetch = (...request) =>
      this.network.fetch(...request).finally(() => screen !== this.screen && new Promise(() => {}));
    const below = (bound) => this.random.below(bound);
    this.page = await openPage(this.root, FILES, { ...this, fetch, below });
    [this.ledger] = this.page.keptLedgers();
    this.ledger?.send();
  }

  get sheet() {
    return this.ledger.sheet;
  }

  /** As the stream makes it do. */
  async hear() {
    await this.ledger.refresh();
    this.ledger.send();
  }

  #markOf({ hands }) {
    return markOf({ hand_totals: this.sheet.players.map(({ id }) => hands[id]) });
  }

  heldCorrections({ id }) {
    return this.page
      .plan(this.ledger.kept)
      .held.filter(({ change }) => change.type === "correct" && change.id === id)
      .map(({ change }) => this.#markOf(change.round));
  }

  openNext() {
    this.page.enterRound(this.ledger, this.sheet.players[0].id);
  }

  openRound(round) {
    this.page.correctRound(this.ledger, round.id);
  }

  tool(label) {
    const { entry, task } = this.screen.keypad;
    return press(task.tools(entry), label);
  }

  openInsert() {
    this.tool("score.insert");
    controlsIn(this.screen.dialog)[0].action();
  }

  save(mark) {
    const [{ entry, task }, { players }] = [this.screen.keypad, this.sheet];
    this.page.keepUp(entry, this.sheet);
    const hands = ["1", ...mark.split("/")];
    const handOf = (id) => hands[players.findIndex((each) => each.id === id)] ?? "7";
    entry.typed = Object.fromEntries(entry.players.map((id) => [id, handOf(id)]));
    entry.caller = players[0].id;
    this.screen.keypad = null;
    task.save(entry);
  }

  undo() {
    this.page.undoRound(this.ledger, this.sheet);
  }

  changeCard(fields) {
    this.ledger.submit({ type: "card", id: "", fields });
  }

  reseat() {
    this.changeCard({ seating: this.random.shuffled(this.sheet.players.map(({ id }) => id)) });
  }

  changePlayer(seat, fields) {
    this.ledger.submit({ type: "player", id: this.sheet.players[seat].id, fields });
  }

  removePlayer(seat) {
    this.ledger.submit({ type: "remove", id: this.sheet.players[seat].id });
  }

  addPlayer(name) {
    this.ledger.submit({ type: "join", id: this.random.id(), fields: { name, starting_total: 9 } });
  }

  /** Answer what the page asks, if anything. @param choose Picks one of some labels. */
  async answer(choose) {
    const held = this.page.question(this.ledger.kept);
    if (!held) return false;
    const drawn = this.page.waiting(this.ledger, this.sheet);
    if (held.obstacle.code === "rivals") this.#settle(held.change, drawn, choose);
    else await this.#remedy(held, drawn, choose);
    return true;
  }

  #settle(first, drawn, choose) {
    const rows = this.page.lineUp(this.ledger.kept, first).filter(({ mine }) => mine);
    for (const [index, control] of controlsIn(drawn).slice(0, rows.length).entries()) {
      const { mine, theirs } = rows[index];
      const isTwin = theirs && this.#markOf(theirs) === this.#markOf(mine.round);
      const choice = choose(
        control.choices.map(([value]) => value),
        control.chosen,
      );
      control.choose(choice);
      if (choice === "theirs") this.model.dropped(this.#markOf(mine.round));
      else if (choice === "both" && isTwin) this.model.repeated(this.#markOf(mine.round));
      else if (choice === "mine" && theirs) this.model.dropped(this.#markOf(theirs));
    }
    const { chosen, choose: chooseOrder } = this.order() ?? {};
    chooseOrder?.(choose(["theirs", "mine"], chosen ?? "theirs"));
    press(drawn, "score.settle");
  }

  /** The choice of whose rounds came first, if the page asks for one. */
  order() {
    const controls = controlsIn(this.page.waiting(this.ledger, this.sheet));
    return controls.find(({ choices }) => choices?.[0][1] === "score.theirs_first");
  }

  async #remedy({ change, obstacle }, drawn, choose) {
    const labels = controlsIn(drawn).map(({ label }) => label);
    const label = choose(
      labels.filter((each) => each !== "score.other_person"),
      labels[0],
    );
    if (["score.drop", "score.count_once"].includes(label) && change.round)
      this.model.dropped(this.#markOf(change.round));
    if (label === "score.count_twice") this.model.repeated(this.#markOf(change.round));
    if (label === "score.use_mine" || label === "score.delete_anyway")
      this.model.dropped(this.#markOf(obstacle.theirs));
    await press(drawn, label);
    if (label === "score.fix") this.save(this.#markOf(change.round));
  }
}
