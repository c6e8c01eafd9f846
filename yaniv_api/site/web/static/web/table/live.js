// A game as this screen shows it. The server never waits for an animation, or for someone to read
// a round's result, so events queue here and are shown in order.

import { api, offline, Problem, request, send } from "../lib/api.js";
import { recall, rememberLatest } from "../lib/storage.js";
import { follow, pause, whileShown } from "../lib/stream.js";
import { advance } from "./advance.js";
import { Watchdog } from "./watchdog.js";

// More than a lap of ten seats. Further behind than this, the screen skips to the present.
const MOST_QUEUED = 40;
const STREAM_GRACE_MS = 1500;
const RETRY_MS = 2000;
const GLANCE_MS = 10_000;
const ROLL_CALL_MS = 5000;
const GAMES_REMEMBERED = 30;

/**
 * @typedef {object} Stage
 * @property {() => void} draw
 * @property {(event: GameEvent, commit: () => void) => Promise<void>} perform Calls `commit` at
 *   once, and resolves when the event has been shown.
 * @property {(problem: Problem) => void} onGone
 */

/** The view, and how far the server's clock is ahead of this one. @param {string} id */
export async function fetchGame(id) {
  const response = await send("GET", `/games/${id}`);
  const ahead = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  const view = await response.json().catch(() => Promise.reject(offline()));
  // The header is in whole seconds, so a small difference says nothing.
  return { view, skew: Math.abs(ahead) > 2500 ? ahead : 0 };
}

/** By game, the last round whose result has been read. @returns {Record<string, number>} */
const roundsSeen = () => recall("my.rounds-seen") ?? {};

export class LiveGame {
  connected = true;
  /** The server has finished the game, although this screen may not have got that far. */
  over = false;
  /** The latest event that has arrived, shown or not. */
  received = 0;
  /** @type {GameEvent[]} */
  #queue = [];
  #seen = 0;
  #playing = false;
  #stream = new AbortController();
  #watchdog = new Watchdog(this);

  /** @param {{view: Game, skew: number}} fetched @param {Stage} stage @param {AbortSignal} signal */
  constructor({ view, skew }, stage, signal) {
    this.game = view;
    /** As far as the events that have arrived take it, shown or not. */
    this.latest = view;
    this.skew = skew;
    this.stage = stage;
    this.signal = signal;
    this.path = /** @type {const} */ (`/games/${view.id}`);
    this.#markSeen(roundsSeen()[view.id] ?? view.last_round?.number ?? 0);
  }

  async start() {
    this.accept(this.game);
    // A hidden tab has no stream, yet its title should still say "Your turn". Not in an open
    // table's lobby, which that would keep on offer with nobody looking.
    const waitsForAnyone = () => this.game.public && this.game.status === "waiting";
    const glance = () => document.hidden && !waitsForAnyone() && this.refresh().catch(() => {});
    const timers = [
      setInterval(() => this.over || glance(), GLANCE_MS),
      setInterval(() => this.#callRoll().catch(() => {}), ROLL_CALL_MS),
    ];
    this.#watchdog.start();
    this.signal.addEventListener("abort", () => this.#stream.abort());
    do await this.#follow();
    while (this.#stream.signal.aborted && !this.signal.aborted);
    timers.forEach(clearInterval);
    await this.#awaitRematch();
  }

  #follow() {
    this.#stream = new AbortController();
    return follow(this.path, {
      signal: this.#stream.signal,
      onView: (view) => view.version > this.received && this.accept(view),
      onEvent: (event) => {
        this.#watchdog.heard();
        this.setConnected(true);
        this.#receive(event);
      },
      onStatus: (connected) => this.setConnected(connected),
      onGone: this.stage.onGone,
      isOver: () => this.over,
    });
  }

  /** Who has the game open changes with no event. */
  async #callRoll() {
    if (this.alone || document.hidden || !this.connected) return;
    const options = { signal: AbortSignal.timeout(ROLL_CALL_MS) };
    const now = await (await send("GET", this.path, undefined, options)).json();
    const here = now.players.filter(({ connected }) => connected).map(({ id }) => id);
    const marked = this.game.players.map((each) => ({
      ...each,
      connected: here.includes(each.id),
    }));
    this.#show({ ...this.game, players: marked });
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    if (this.connected === connected) return;
    this.connected = connected;
    this.stage.draw();
  }

  /** Take events that were asked for. A stream that had missed any is replaced. @param {GameEvent[]} events */
  catchUp(events) {
    if (!this.connected || events.some(({ seq }) => seq > this.received)) this.#stream.abort();
    for (const event of events) this.#receive(event);
    this.setConnected(true);
  }

  /** The game whose time is running, which goes on behind a round's result. */
  get timed() {
    return this.showdown ? this.latest : this.game;
  }

  /** Whether no other person has a seat. */
  get alone() {
    const { players, your_seat } = this.game;
    return players.every(({ bot, seat }) => bot || seat === your_seat);
  }

  get myTurn() {
    return !!this.timed.legal && !this.botHasMySeat;
  }

  get botHasMySeat() {
    const { players, your_seat } = this.timed;
    return your_seat !== null && players[your_seat].autoplay;
  }

  /** The round whose hands are on show. Those that only bots played are passed over. */
  get showdown() {
    const { last_round: round, players } = this.game;
    const unread = round && round.number > this.#seen;
    return unread && players.some(({ bot, seat }) => !bot && round.hands[seat]) ? round : null;
  }

  get behind() {
    return this.#queue.length > 1;
  }

  /** By the server's clock. @param {string} moment */
  msUntil(moment) {
    return Date.parse(moment) - Date.now() - this.skew;
  }

  /** Whether the others need no longer wait for the host, or for the player on turn. */
  get overdue() {
    const { away_at } = this.timed;
    return away_at !== null && this.msUntil(away_at) <= 0;
  }

  /** How long the table has waited for the host, or for someone whose turn has no timer. */
  get waitedMs() {
    const { away_at, patience_seconds } = this.timed;
    return away_at ? patience_seconds * 1000 - this.msUntil(away_at) : 0;
  }

  /** Whether to count down to `overdue`. Not from the start, which would hurry every turn. */
  get impatient() {
    const { players, patience_seconds, your_seat } = this.game;
    const waits = (/** @type {GamePlayer} */ { bot, out, connected, seat }) =>
      !bot && (!out || connected || seat === your_seat);
    const company = players.filter(waits).length > 1;
    return company && !this.overdue && this.waitedMs >= patience_seconds * 250;
  }

  /** Whether the game is over, with no round of this player's still to be shown. */
  get onlyResultLeft() {
    const mine = (/** @type {GameEvent} */ { type, data }) =>
      type === "round_scored" && data.hands?.[this.game.your_seat ?? -1];
    return this.over && !this.#queue.some(mine);
  }

  async leaveShowdown() {
    if (this.onlyResultLeft) await this.refresh();
    this.#markSeen(this.game.last_round?.number ?? 0);
    // First, since a move's cards fly from where they lie on the table.
    this.stage.draw();
    this.#play();
  }

  /** Go straight to a view, past whatever was queued before it. @param {Game} view */
  accept(view) {
    if (view.version < this.game.version) return;
    this.over ||= view.status === "finished";
    this.received = Math.max(this.received, view.version);
    this.#queue = this.#queue.filter(({ seq }) => seq > view.version);
    this.latest = this.#queue.reduce((game, event) => advance(game, event) ?? game, view);
    this.#show(view);
  }

  async refresh() {
    this.accept(await api.get(this.path));
  }

  /** @type {Api.WriteUnder<`/games/${string}`>} */
  async write(method, route, ...[body]) {
    const view = /** @type {Game} */ (await request(method, this.path + route, body));
    if (this.game.status !== "playing") return this.accept(view);
    // The stream's events can be animated, so the answer is only for when they do not come.
    setTimeout(() => {
      if (view.version <= this.received) return;
      this.accept(view);
      this.#stream.abort();
    }, STREAM_GRACE_MS);
  }

  /** @param {Schemas["GameChangeRequest"]} changes */
  async change(changes) {
    this.accept(await api.patch(this.path, changes));
  }

  /** @param {Game} game */
  #show(game) {
    this.game = game;
    this.stage.draw();
  }

  /** @param {GameEvent} event */
  #receive(event) {
    if (event.seq <= this.received) return;
    this.received = event.seq;
    this.#queue.push(event);
    this.latest = advance(this.latest, event) ?? this.latest;
    this.over ||= event.type === "match_finished";
    if (this.showdown) this.stage.draw();
    this.#play();
  }

  /** Bots race ahead once the last person is out, who must still see the round that did it. */
  get #tooFarBehind() {
    const putsSomeoneOut = (/** @type {GameEvent} */ { type, data }) =>
      type === "round_scored" &&
      this.game.players.some(
        ({ bot, seat }) => !bot && data.hands?.[seat] && data.results[seat].out,
      );
    const soon = this.#queue.slice(0, MOST_QUEUED);
    return this.#queue.length > MOST_QUEUED && !soon.some(putsSomeoneOut);
  }

  async #play() {
    if (this.#playing) return;
    this.#playing = true;
    while (this.#queue.length && !this.showdown && !this.signal.aborted) {
      const [event] = this.#queue;
      const next = !this.#tooFarBehind && advance(this.game, event);
      if (next) {
        this.#queue.shift();
        await this.stage.perform(event, () => this.#show(next)).catch(reportError);
      } else await this.refresh().catch((error) => this.#recover(error));
    }
    this.#playing = false;
  }

  /** The stream ends with the game, so news of a rematch comes by long poll. */
  async #awaitRematch() {
    while (!this.game.rematch_id && !this.signal.aborted) {
      try {
        await whileShown(this.signal, async (signal) => {
          const route = /** @type {const} */ (`${this.path}/events?after=${this.received}&wait=25`);
          const { events } = await api.get(route, { signal });
          for (const event of events) this.#receive(event);
        });
      } catch (error) {
        await this.#recover(error);
      }
    }
  }

  /** @param {unknown} error */
  async #recover(error) {
    if (!(error instanceof Problem)) reportError(error);
    else if (!error.retryable) return this.stage.onGone(error);
    await pause(RETRY_MS, this.signal);
  }

  /** @param {number} number */
  #markSeen(number) {
    this.#seen = number;
    rememberLatest("my.rounds-seen", this.game.id, number, GAMES_REMEMBERED);
  }
}
