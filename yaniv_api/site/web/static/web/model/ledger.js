// A scorecard as this phone holds it, and the sending of what waits. `queue.js` has the rules.
// Storage is the only copy, so a reload or a second tab sees the same.

import { api, offline, Problem, request } from "../lib/api.js";
import { standalone } from "../lib/place.js";
import { isStored, recall, remember, storedKeys } from "../lib/storage.js";
import { pause } from "../lib/stream.js";
import { randomId } from "../lib/text.js";
import { adoptPlayers, create, joinRematch } from "./creating.js";
import {
  accept,
  answered,
  enqueue,
  nextRequest,
  plan,
  rewind,
  putInTurn,
  sheetOf,
  takeEffect,
} from "./queue.js";
import { tracked } from "./undone.js";
import { adoptIds, identifySent, upgraded } from "./upgrade.js";

const KEY = "my.ledger.";
// Apart, or a tab that still runs version 1 would write over what it cannot read.
const VERSION_1_KEY = "my.scorecard.";
const RETRY_MS = 3000;
/** @type {Map<string, Ledger>} */
const ledgers = new Map();

/** With everyone under their present name. Only old events lack the rounds' ids. @param {unknown} view */
function asCard(view) {
  const card = /** @type {Card} */ (view);
  const players = card.players.map((each) => ({ ...each, name: each.present_name ?? each.name }));
  return { ...card, players };
}

/** It fires "change" whenever there is something new to draw. */
export class Ledger extends EventTarget {
  reachable = true;
  /** Why the server will have nothing to do with it. @type {Problem | null} */
  refusal = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #retrying = false;

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
    ledgers.set(id, this);
  }

  get path() {
    return /** @type {const} */ (`/scorecards/${this.id}`);
  }

  /** @returns {Kept} */
  get kept() {
    return recall(KEY + this.id);
  }

  /** The server's view, with what waits scored provisionally on top. */
  get sheet() {
    return sheetOf(this.kept);
  }

  /** @param {(kept: Kept) => unknown} edit */
  change(edit) {
    const { kept } = this;
    if (!kept) return;
    const drawn = () => JSON.stringify({ view: kept.view, sent: kept.sent, queue: kept.queue });
    const before = drawn();
    edit(kept);
    if (standalone) takeEffect(kept);
    const isNews = drawn() !== before;
    if (isNews) {
      const { record, held } = plan(kept);
      const waiting = held.map(({ change }) => change);
      kept.undone = tracked(kept.undone ?? [], plan(JSON.parse(before)).record, record, waiting);
    }
    remember(KEY + this.id, kept);
    if (isNews) this.dispatchEvent(new Event("change"));
  }

  /** Change what waits, and send it. @param {(kept: Kept) => unknown} edit */
  amend(edit) {
    this.change((kept) => {
      edit(kept);
      putInTurn(kept);
    });
    this.send();
  }

  /** @param {Intent} intent @param {string[]} [known] The rounds that were there when typing began. */
  submit(intent, known) {
    this.amend((kept) => enqueue(kept, { ...intent, key: randomId() }, known));
  }

  /** The sheet as a change would leave it. @param {Intent} intent */
  preview(intent) {
    const { kept } = this;
    enqueue(kept, { ...intent, key: "" });
    return sheetOf(kept);
  }

  /** @param {Scorecard | Card} view */
  accept(view) {
    this.change((kept) => take(kept, asCard(view), accept));
  }

  /** @param {boolean} reachable */
  setReachable(reachable) {
    if (reachable === this.reachable) return;
    this.reachable = reachable;
    this.dispatchEvent(new Event("change"));
  }

  async refresh() {
    const known = this.kept?.view.version;
    const view = asCard(await api.get(this.path));
    // An answer that was overtaken is still no older than what was known before asking.
    const lost = (/** @type {Kept} */ kept) => view.version < known && kept.view.version === known;
    this.change((kept) => take(kept, view, lost(kept) ? rewind : accept));
  }

  /** Read until the view includes an event. @param {number} seq @param {AbortSignal} signal */
  async catchUp(seq, signal) {
    while (!signal.aborted && this.kept?.view.version < seq) {
      try {
        await this.refresh();
        return void this.send();
      } catch (error) {
        if (!(error instanceof Problem && error.retryable)) return;
        await pause(RETRY_MS, signal);
      }
    }
  }

  /** For what cannot wait on the phone, such as sharing. It goes after all that can go. */
  async requireSent() {
    await this.send();
    const { pending_create, stand_ins, sent } = this.kept;
    if (pending_create || stand_ins || sent) throw this.refusal ?? offline();
  }

  /** @type {Api.WriteUnder<`/scorecards/${string}`>} */
  async write(method, route, ...[body]) {
    await this.requireSent();
    try {
      this.accept(/** @type {Scorecard} */ (await request(method, this.path + route, body)));
    } catch (error) {
      if (error instanceof Problem && error.status === 409) await this.refresh();
      throw error;
    }
  }

  /** Send what waits, and keep trying in the background if the server cannot be reached. */
  send() {
    this.#sending ??= this.#drain().catch((error) => this.#retryLater(error));
    return this.#sending;
  }

  async #drain() {
    // Yield first, so that `send` knows this run before a change can start another.
    await null;
    try {
      for (let step; (step = this.#nextStep());) {
        await step;
        this.refusal = null;
        this.setReachable(true);
      }
    } finally {
      this.#sending = null;
    }
  }

  #nextStep() {
    const { pending_create, stand_ins } = this.kept ?? {};
    if (pending_create) return this.#create(pending_create);
    if (stand_ins) return this.refresh();
    this.change((kept) => nextRequest(kept, randomId()));
    const next = this.kept?.sent?.request;
    return next && this.#deliver(next);
  }

  /** @param {NonNullable<Kept["pending_create"]>} body */
  async #create(body) {
    const earlier = this.kept.rematch_of && findLedger(this.kept.rematch_of);
    const rematch = earlier && (await joinRematch(earlier, body));
    // For good, or a lost answer could lead to both.
    if (!rematch) this.change((kept) => delete kept.rematch_of);
    const view = asCard(rematch || (await create(body, this.id)));
    // Another tab may have done all this while the request travelled.
    const { kept } = this;
    if (kept && rematch) {
      adoptPlayers(kept, view);
      rewind(kept, view);
    }
    if (kept) remember(KEY + view.id, { ...kept, pending_create: undefined, started_as: this.id });
    this.forget();
    this.id = view.id;
    ledgers.set(this.id, this);
    this.accept(view);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {ChangeRequest} sent */
  async #deliver({ method, route, body, key }) {
    try {
      const view = asCard(await request(method, this.path + route, body, { key }));
      this.change((kept) => {
        identifySent(kept, view);
        accept(kept, view);
        answered(kept, key);
      });
    } catch (error) {
      if (!(error instanceof Problem) || error.retryable || error.status === 401) throw error;
      await this.refresh();
      this.change((kept) => answered(kept, key, error.errors[0]?.detail ?? error.message));
    }
  }

  /** @param {unknown} error */
  #retryLater(error) {
    if (!(error instanceof Problem)) throw error;
    if (!error.retryable) return this.refuse(error);
    this.setReachable(false);
    if (this.#retrying) return;
    this.#retrying = true;
    pause(RETRY_MS).then(() => {
      this.#retrying = false;
      this.send();
    });
  }

  /** @param {Problem} problem */
  refuse(problem) {
    this.refusal = problem;
    this.dispatchEvent(new Event("change"));
  }

  get isStored() {
    return isStored(KEY + this.id);
  }

  forget() {
    remember(KEY + this.id, undefined);
  }
}

/** @param {Kept} kept @param {Card} view @param {(kept: Kept, view: Card) => void} how */
function take(kept, view, how) {
  adoptIds(kept, view);
  how(kept, view);
}

function upgradeStored() {
  for (const key of storedKeys(VERSION_1_KEY)) {
    const id = key.slice(VERSION_1_KEY.length);
    const kept = upgraded(recall(key));
    /** @type {Kept | undefined} */
    const newer = recall(KEY + id);
    if (newer) {
      // An old tab went on with it. The rounds that it adds are held up against those on the sheet.
      take(kept, newer.view, accept);
      newer.queue.push(...(kept.sent ? [kept.sent.change] : []), ...kept.queue);
    }
    remember(KEY + id, newer ?? kept);
    remember(key, undefined);
  }
}
upgradeStored();

/** The scorecards on this phone, the last opened first. */
export const keptLedgers = () =>
  storedKeys(KEY)
    .map((key) => key.slice(KEY.length))
    .map((id) => ledgers.get(id) ?? new Ledger(id))
    .sort((a, b) => b.kept.opened - a.kept.opened);

/** @param {Ledger} ledger */
export const isUnsent = ({ kept }) =>
  Boolean(kept.pending_create || kept.sent || kept.queue.length);

/** @param {Ledger} ledger */
export const isOnServer = ({ kept }) => !standalone && !kept.pending_create;

/** @param {string} id Its own, or the one that this phone first gave it. */
export const findLedger = (id) =>
  keptLedgers().find((each) => [each.id, each.kept.started_as].includes(id));

/** Hold a view on this phone. @param {Scorecard | Card} view @param {Partial<Kept>} [more] */
export function hold(view, more) {
  const ledger = ledgers.get(view.id) ?? new Ledger(view.id);
  const fresh = { format: 2, view, queue: [], entered: [], ...more };
  remember(KEY + view.id, { ...(ledger.kept ?? fresh), opened: Date.now() });
  ledger.accept(view);
  return ledger;
}
