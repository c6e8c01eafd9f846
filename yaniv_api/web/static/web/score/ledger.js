// A scorecard as this phone holds it: the server's last view, the queue and the round being typed.
// Storage is the only copy, so a reload or a second tab sees the same.

import { api, offline, Problem, request } from "../core/api.js";
import { t } from "../core/i18n.js";
import { recall, remember, storedKeys } from "../core/storage.js";
import { pause } from "../core/stream.js";
import { randomId } from "../core/text.js";
import { blankSheet, withRound } from "./provisional.js";
import { endsWith, queued, rewind, settle } from "./queue.js";

const KEY = "my.scorecard.";
const RETRY_MS = 3000;
const MOST_KEPT = 12;
/** @type {Map<string, Ledger>} */
const ledgers = new Map();

/** It fires "change" whenever there is something new to draw. */
export class Ledger extends EventTarget {
  reachable = true;
  /** Why the server would not create it. @type {Problem | null} */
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

  /** @returns {`/scorecards/${string}`} */
  get path() {
    return `/scorecards/${this.id}`;
  }

  /** @returns {Kept} */
  get kept() {
    return recall(KEY + this.id);
  }

  /** The server's view, with the queue scored provisionally on top. */
  get sheet() {
    const { view, queue, allowance } = this.kept;
    if (allowance) view.rules.yaniv_max = allowance;
    /** @type {(sheet: Scorecard, item: Queued) => boolean} */
    const follows = (sheet, item) =>
      !item.withdrawn && sheet.status === "playing" && item.number === sheet.rounds.length + 1;
    return queue.reduce(
      (sheet, item) => (follows(sheet, item) ? withRound(sheet, item) : sheet),
      view,
    );
  }

  /** @param {(kept: Kept) => unknown} edit */
  change(edit) {
    const { kept } = this;
    if (!kept) return;
    const drawn = () => JSON.stringify([kept.view, kept.queue]);
    const before = drawn();
    edit(kept);
    remember(KEY + this.id, kept);
    if (drawn() !== before) this.dispatchEvent(new Event("change"));
  }

  /**
   * Answers can overtake one another, so an older view is ignored. So is one that ends with a
   * round undone here, or the next round would be numbered after it.
   * @param {Scorecard} view
   */
  accept(view) {
    this.change((kept) => {
      const undone = kept.queue.some((item) => item.withdrawn && endsWith(view, item));
      if (view.version >= kept.view.version && !undone) kept.view = view;
    });
  }

  /** @param {boolean} reachable */
  setReachable(reachable) {
    if (reachable === this.reachable) return;
    this.reachable = reachable;
    this.dispatchEvent(new Event("change"));
  }

  async refresh() {
    const known = this.kept?.view.version;
    const view = await api.get(this.path);
    if (view.version < known) this.change((kept) => rewind(kept, view));
    else this.accept(view);
  }

  /** Read until the view includes an event. @param {number} seq @param {AbortSignal} signal */
  async catchUp(seq, signal) {
    while (!signal.aborted && this.kept?.view.version < seq) {
      try {
        return await this.refresh();
      } catch (error) {
        if (!(error instanceof Problem && error.retryable)) return;
        await pause(RETRY_MS, signal);
      }
    }
  }

  /** @param {Round} round @param {number} number */
  add(round, number) {
    this.change(({ queue }) => queue.push(queued(round, number)));
    this.send();
  }

  /** Raise the highest call. It waits with the rounds, which may need it. @param {number} call */
  allow(call) {
    this.change((kept) => (kept.allowance = call));
    this.send();
  }

  /** Anything else waits for the queue, so that it lands after the rounds that came before it. */
  async requireSent() {
    await this.send();
    if (this.kept.queue[0]?.refusal) throw t("score.settle_first");
    if (isUnsent(this)) throw this.refusal ?? offline();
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
    this.#sending ??= this.#drain()
      .catch((error) => this.#retryLater(error))
      .finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #drain() {
    // Yield first, so that `send` knows this run before a change can start another.
    await null;
    for (let step; (step = this.#nextStep());) {
      await step;
      this.refusal = null;
      this.setReachable(true);
    }
  }

  #nextStep() {
    const { unborn, allowance, queue = [] } = this.kept ?? {};
    if (unborn) return this.#create(unborn);
    if (allowance) return this.#raiseHighestCall(allowance);
    return queue[0] && !queue[0].refusal ? settle(this, queue[0]) : null;
  }

  /** @param {Schemas["NewScorecardRequest"]} unborn */
  async #create(unborn) {
    const view = await api.post("/scorecards", unborn, { key: this.id });
    // Another tab may have done all this while the request travelled.
    if (this.kept)
      remember(KEY + view.id, { ...this.kept, unborn: undefined, view, started_as: this.id });
    this.forget();
    this.id = view.id;
    ledgers.set(this.id, this);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} call */
  async #raiseHighestCall(call) {
    try {
      this.accept(await api.patch(this.path, { rules: { yaniv_max: call } }));
    } catch (error) {
      // The round that needed it is refused next, and says why.
      if (!(error instanceof Problem) || error.retryable) throw error;
    }
    this.change((kept) => kept.allowance === call && delete kept.allowance);
  }

  /** @param {unknown} error */
  #retryLater(error) {
    if (!(error instanceof Problem)) throw error;
    if (!error.retryable) this.refusal = error;
    this.setReachable(false);
    if (this.#retrying || !error.retryable) return;
    this.#retrying = true;
    pause(RETRY_MS).then(() => {
      this.#retrying = false;
      this.send();
    });
  }

  forget() {
    remember(KEY + this.id, undefined);
  }
}

/** The scorecards on this phone, the last opened first. */
export const keptLedgers = () =>
  storedKeys(KEY)
    .map((key) => key.slice(KEY.length))
    .map((id) => ledgers.get(id) ?? new Ledger(id))
    .sort((a, b) => b.kept.opened - a.kept.opened);

/** @param {Ledger} ledger */
export const isUnsent = ({ kept }) => Boolean(kept.unborn || kept.allowance || kept.queue.length);

/** @param {Scorecard} view @param {Kept["unborn"]} [unborn] */
export function keep(view, unborn) {
  const ledger = ledgers.get(view.id) ?? new Ledger(view.id);
  remember(KEY + view.id, { ...(ledger.kept ?? { view, unborn, queue: [] }), opened: Date.now() });
  ledger.accept(view);
  for (const old of keptLedgers().slice(MOST_KEPT)) if (!isUnsent(old)) old.forget();
  return ledger;
}

/** From this phone if it has it, so that it opens with no connection. @param {string} id */
export async function openLedger(id) {
  const known = keptLedgers().find((each) => [each.id, each.kept.started_as].includes(id));
  return keep(known?.kept.view ?? (await api.get(`/scorecards/${id}`)));
}

/** A scorecard that can be played on before the server has heard of it. @param {string[]} names @param {Rules} rules */
export function startLedger(names, rules) {
  const played_at = new Date().toISOString();
  const sheet = blankSheet(rules, names);
  /** @type {Scorecard} */
  const view = {
    ...sheet,
    players: sheet.players.map((each) => ({
      ...each,
      player_key: "",
      claimed_by: null,
      bot: null,
    })),
    id: randomId(),
    kind: "scorecard",
    version: 0,
    title: "",
    note: "",
    played_at,
    created_at: played_at,
    finished_at: null,
    rematch_id: null,
    role: "owner",
    your_seat: null,
    codes: { scorer: null, viewer: "" },
    members: [],
  };
  return keep(view, { players: names.map((name) => ({ name })), rules, played_at });
}
