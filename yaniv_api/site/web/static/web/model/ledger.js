// A scorecard as this phone holds it, and the sending of what waits. `queue.js` has the rules.
// Storage is the only copy, so a reload or a second tab sees the same.

import { api, offline, Problem, request } from "../lib/api.js";
import { recall, remember, storedKeys } from "../lib/storage.js";
import { pause } from "../lib/stream.js";
import { randomId } from "../lib/text.js";
import { score } from "./provisional.js";
import { accept, answered, enqueue, nextRequest, rewind, sheetOf } from "./queue.js";
import { bySeat } from "./record.js";
import { adoptIds, identifySent, upgraded } from "./upgrade.js";

const KEY = "my.ledger.";
// Apart, or a tab that still runs version 1 would write over what it cannot read.
const VERSION_1_KEY = "my.scorecard.";
const RETRY_MS = 3000;
const MOST_KEPT = 12;
/** @type {Map<string, Ledger>} */
const ledgers = new Map();

/** Only old events lack the rounds' ids. @param {unknown} view */
const asCard = (view) => /** @type {Card} */ (view);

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
    const drawn = () => JSON.stringify([kept.view, kept.sent, kept.queue]);
    const before = drawn();
    edit(kept);
    remember(KEY + this.id, kept);
    if (drawn() !== before) this.dispatchEvent(new Event("change"));
  }

  /** Change what waits, and send it. @param {(kept: Kept) => unknown} edit */
  amend(edit) {
    this.change(edit);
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
    const post = (/** @type {typeof body} */ sent) =>
      api.post("/scorecards", sent, { key: this.id });
    // Shut out of its group since the game began, the scorer still keeps the game.
    const view = await post(body).catch((error) =>
      body.group && [403, 404].includes(error.status)
        ? post({ ...body, group: null })
        : Promise.reject(error),
    );
    // Another tab may have done all this while the request travelled.
    if (this.kept)
      remember(KEY + view.id, { ...this.kept, pending_create: undefined, started_as: this.id });
    this.forget();
    this.id = view.id;
    ledgers.set(this.id, this);
    this.accept(view);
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

/** @param {Scorecard | Card} view @param {Kept["pending_create"]} [pending_create] */
export function keep(view, pending_create) {
  const ledger = ledgers.get(view.id) ?? new Ledger(view.id);
  const fresh = { format: 2, view, pending_create, queue: [], entered: [] };
  remember(KEY + view.id, { ...(ledger.kept ?? fresh), opened: Date.now() });
  for (const old of keptLedgers().slice(MOST_KEPT)) if (!isUnsent(old)) old.forget();
  ledger.accept(view);
  return ledger;
}

/** From this phone if it has it, so that it opens with no connection. @param {string} id */
export async function openLedger(id) {
  const known = keptLedgers().find((each) => [each.id, each.kept.started_as].includes(id));
  known?.change((kept) => (kept.opened = Date.now()));
  return known ?? keep(await api.get(`/scorecards/${id}`));
}

/**
 * A record with no rounds yet.
 * @param {Who[]} people @param {Rules} rules @param {string | null} [group] @returns {MatchRecord}
 */
export function blankRecord(people, rules, group) {
  const start = { starting_total: 0, joined_after_round: 0, left_after_round: null };
  const players = people.map((each) => ({ ...each, ...start, id: randomId() }));
  const details = { title: "", note: "", played_at: new Date().toISOString() };
  return {
    ...details,
    group,
    rules,
    stopped: false,
    players,
    seating: players.map(({ id }) => id),
    rounds: [],
  };
}

/** A scorecard that can be played on before the server has heard of it. @param {MatchRecord} record */
export function startLedger(record) {
  const sheet = score(record);
  const view = asCard({
    ...sheet,
    id: randomId(),
    kind: "scorecard",
    version: 0,
    rematch_id: null,
    role: "owner",
    your_seat: null,
    codes: { scorer: null, viewer: "" },
    members: [],
  });
  const players = record.players.map(
    ({ id, name, person, starting_total, joined_after_round, left_after_round }) => ({
      id,
      name,
      person,
      starting_total,
      joined_after_round,
      left_after_round,
    }),
  );
  // As scored, where a hand that a correction left missing is sitting out.
  const rounds = record.rounds.map((round, index) => ({
    ...bySeat(round, players),
    id: round.id,
    sat_out: sheet.rounds[index].sat_out,
  }));
  return keep(view, { ...record, seating: sheet.seating, players, rounds });
}
