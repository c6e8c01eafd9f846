// One scorecard on three phones: the steps that can happen to it, and what must hold afterwards.

import { isDeepStrictEqual } from "node:util";

import { markOf, Model } from "./model.mjs";

const NAMES = ["Ana", "Ben", "Cy", "Dee"];
const TWIN_REACH = 3;
const AWAITED = ["reload", "undoAndPutBack", "enterTwiceUnasked", "forgetToPutBack"];
const MOST_PASSES = 60;

export class Evening {
  model = new Model();
  /** The round that was last played at the table, and the phones that have entered it. */
  latest = null;

  async begin(users, phones, random) {
    const { model } = this;
    const marks = [1, 2, 3].map(() => model.newMark());
    marks.forEach(model.entered);
    const view = await users[0].call("POST", "/scorecards", {
      players: NAMES.map((name) => ({ name })),
      // Nobody goes out until the game is over, so Ben and Cy have a hand in every round.
      rules: { limit: 1000, ending: "first_out" },
      rounds: marks.map((mark) => ({ caller: 0, hand_totals: [1, ...mark.split("/"), 7] })),
    });
    this.random = random;
    this.stored = () => users[0].call("GET", `/scorecards/${view.id}`);
    this.phones = phones;
    let joined;
    for (const { call } of users.slice(1))
      joined = await call("POST", "/scorecards/join", { code: view.codes.scorer });
    for (const phone of this.phones) await phone.begin(joined, model, random);
  }

  async idle() {
    for (const { network } of this.phones) await network.idle();
  }

  /** A step may wait for ever on a stuck answer, so only the phones' going quiet is awaited. */
  async take(name, phone, ...details) {
    const step = this[name](phone, ...details);
    if (AWAITED.includes(name)) await step;
    // The page would show a refusal. Anything else is a fault in it.
    else
      step?.catch?.((error) => error.stack && !error.code && this.model.faults.push(error.stack));
    await this.idle();
  }

  /** A restart can cut a reading short, and then the stream would have the phone read again. */
  async catchUp(phone) {
    const { restarts } = phone.network;
    await this.take("hear", phone);
    if (phone.network.restarts > restarts) await this.catchUp(phone);
  }

  network(phone, state = this.random.pick(["up", "up", "down", "down", "deaf", "late", "slow"])) {
    phone.network.state = state;
    return state === "up" && phone.hear();
  }

  unstick({ network: { stuck } }) {
    stuck.splice(this.random.below(stuck.length), 1)[0]?.();
  }

  restart = ({ network }) => (network.isRestarting = true);
  hear = (phone) => phone.hear();
  reload = (phone) => phone.open();

  startNext(phone) {
    if (phone.sheet.status !== "playing") return;
    phone.openNext();
    phone.screen.keypad.isNext = true;
  }

  startCorrection(phone, round = this.random.pick(phone.sheet.rounds)) {
    if (!round) return;
    phone.openRound(round);
    phone.screen.keypad.shown = markOf(round);
  }

  startInsert(phone, round) {
    this.startCorrection(phone, round);
    if (phone.screen.keypad?.shown) phone.openInsert();
  }

  save(phone, mark = this.model.newMark()) {
    const { keypad } = phone.screen;
    if (!keypad) return;
    if (keypad.shown) {
      this.model.dropped(keypad.shown);
      phone.screen.undone = null; // Its toast takes the place of "Put it back".
    }
    if (keypad.isNext && mark !== this.latest?.mark) this.latest = { mark, by: [phone] };
    this.model.entered(mark);
    return phone.save(mark);
  }

  enter(phone) {
    this.startNext(phone);
    return this.save(phone);
  }

  /** Two people at one table both write its last round down. */
  enterTheSame(phone) {
    const { latest } = this;
    const longAgo = phone.sheet.rounds.slice(0, -TWIN_REACH).map(markOf);
    if (!latest || latest.by.includes(phone) || longAgo.includes(latest.mark)) return;
    this.startNext(phone);
    if (!phone.screen.keypad?.isNext) return;
    latest.by.push(phone);
    return this.save(phone, latest.mark);
  }

  delete(phone) {
    this.startCorrection(phone);
    if (!phone.screen.keypad?.shown) return;
    this.model.dropped(phone.screen.keypad.shown);
    return phone.tool("score.delete_round");
  }

  undo(phone) {
    const { rounds, stopped } = phone.sheet;
    if (stopped || !rounds.at(-1)?.counted) return;
    phone.screen.undone = markOf(rounds.at(-1));
    this.model.dropped(phone.screen.undone);
    // Whoever undoes a round also gives up their own held correction of it.
    phone.heldCorrections(rounds.at(-1)).forEach(this.model.dropped);
    return phone.undo();
  }

  putBack({ screen }) {
    if (!screen.undone || !screen.toast) return;
    this.model.entered(screen.undone);
    screen.undone = null;
    screen.toast.onAction();
  }

  async undoAndPutBack(phone) {
    const figures = () => phone.sheet.players.map(({ total, out }) => [total, out]);
    // Alone with the scorecard, so that nothing else can move its totals.
    const isAlone = () =>
      phone.network.state === "down" ||
      (phone.network.state === "up" && !phone.page.isUnsent(phone.ledger));
    if (phone.network.state === "up") await this.catchUp(phone);
    const [before, alone] = [figures(), isAlone() && !phone.page.question(phone.ledger.kept)];
    phone.screen.undone = null;
    await this.take("undo", phone);
    await this.take("putBack", phone);
    if (alone && !phone.page.question(phone.ledger.kept) && !isDeepStrictEqual(figures(), before))
      this.model.faults.push(`put back as ${figures()}, not ${before}`);
  }

  join = (phone) => phone.addPlayer(this.random.pick(["Eli", "Fay"]));
  leave = (phone, left = this.random.below(3) > 0) =>
    phone.changePlayer(phone.sheet.players.length - 1, { left });
  rename = (phone) => phone.changePlayer(0, { name: this.random.pick(["Ana", "Anna", "Eli"]) });
  removeLate = (phone) =>
    phone.sheet.players.length > NAMES.length && phone.removePlayer(phone.sheet.players.length - 1);
  reseat = (phone) => phone.reseat();
  finish = (phone) => phone.changeCard({ stopped: !phone.sheet.stopped });
  changeRules = (phone) =>
    phone.changeCard({
      rules: this.random.pick([{ limit: 45 }, { limit: 1000 }, { halving: false }]),
    });
  answer = (phone) => phone.answer((labels) => this.random.pick(labels));

  // What a faulty page might do behind its user's back, to show that it would be noticed.
  undoUnasked = (phone) => phone.undo();
  async enterTwiceUnasked(phone) {
    await this.take("enter", phone);
    phone.openNext();
    phone.save(this.latest.mark);
  }
  forgetToPutBack = (phone) => {
    this.putBack = () => {};
    return this.undoAndPutBack(phone);
  };

  /** The connection returns for good, and every question is answered without giving a round up. */
  async end() {
    const keeping = (labels, suggested) => suggested ?? "both";
    for (const { network } of this.phones) {
      network.state = "up";
      while (network.stuck.length) await this.take("unstick", { network });
    }
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const phone = this.phones.find(({ page, ledger }) => page.isUnsent(ledger));
      if (!phone) break;
      await this.take("hear", phone);
      if (phone.page.question(phone.ledger.kept)?.obstacle.code === "over" && !phone.sheet.stopped)
        phone.changeCard({ rules: { limit: 1000 } });
      else await phone.answer(keeping);
      await this.idle();
    }
    const view = await this.stored();
    const figures = ({ rounds, players }) => JSON.stringify([rounds, players]);
    for (const [index, phone] of this.phones.entries()) {
      if (phone.sheet.version !== view.version) await this.catchUp(phone);
      if (phone.page.isUnsent(phone.ledger)) this.model.faults.push(`phone ${index} is stuck`);
      else if (figures(phone.sheet) !== figures(view))
        this.model.faults.push(`phone ${index} disagrees`);
    }
    this.model.check(view.rounds);
    return this.model.faults;
  }
}
