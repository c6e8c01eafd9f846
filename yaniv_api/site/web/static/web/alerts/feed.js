// What waits for this user, kept current from the stream of all their games.

import { Problem } from "../lib/api.js";
import { listen, pause } from "../lib/stream.js";

const LONGEST_PAUSE_MS = 15_000;
// Nobody waits on a game against the computer, so one that was abandoned stops calling.
const SOLO_GAME_MS = 3 * 3600_000;
const TURN_ENDS = ["turn_played", "yaniv_called", "round_scored", "match_finished"];

class Feed {
  /** @type {Map<string, FollowedGame>} */
  games = new Map();
  /** @type {Invitation[]} */
  invitations = [];

  /** @returns {Waiting} */
  get waiting() {
    const turns = [...this.games.values()]
      .filter(({ due, solo, startedAt }) => due && (!solo || Date.now() - startedAt < SOLO_GAME_MS))
      .map(({ id, players, solo }) => ({ id, players, solo }));
    return { turns, invitations: this.invitations };
  }

  /** @param {GameSummary} summary */
  add({ id, players, your_seat, turn_seat, played_at, version }) {
    const due = your_seat !== null && your_seat === turn_seat;
    const known = { id, seat: your_seat, due, startedAt: Date.parse(played_at), version };
    this.games.set(id, { ...known, ...this.company(players, your_seat) });
  }

  /** @param {{seat: number, name: string, bot: string | null}[]} players @param {number | null} mine */
  company(players, mine) {
    return {
      players: players.filter(({ seat, bot }) => seat !== mine && !bot).map(({ name }) => name),
      solo: players.filter(({ bot }) => !bot).length < 2,
    };
  }

  /** @param {string} id @param {GameEvent} event */
  apply(id, { type, data, seq }) {
    const game = this.games.get(id);
    if (!game || seq <= game.version) return;
    // Seats shift in a lobby, so which is mine is learnt again from my first turn.
    if (type === "game_started") game.dealt = data.players;
    if (type === "turn_started") game.due = !!data.legal;
    if (type === "turn_started" && data.legal && game.dealt)
      Object.assign(game, { seat: data.seat }, this.company(game.dealt, data.seat));
    if (type === "autoplay_started" && data.seat === game.seat) game.autoplay = true;
    if (type === "autoplay_ended" && data.seat === game.seat) game.autoplay = false;
    if (game.autoplay || TURN_ENDS.includes(type)) game.due = false;
    if (type === "match_finished") this.games.delete(id);
  }

  /** @param {string} kind @param {any} data As `GET /me/stream` describes it for that kind. */
  take(kind, data) {
    if (kind === "snapshot") {
      this.games.clear();
      for (const summary of data.games) this.add(summary);
      this.invitations = data.invitations;
    }
    if (kind === "game" && data.summary) this.add(data.summary);
    if (kind === "game") this.apply(data.game_id, data.event);
    if (kind === "left") this.games.delete(data.game_id);
    if (kind.startsWith("invitation"))
      this.invitations = this.invitations.filter(({ id }) => id !== data.id);
    if (kind === "invitation") this.invitations.push(data);
  }
}

/** Reconnects until `signal`, hidden or not. @param {AbortSignal} signal @param {(waiting: Waiting) => void} onChange */
export async function followWaiting(signal, onChange) {
  const feed = new Feed();
  let [failures, told] = [0, ""];

  /** @param {string} kind @param {unknown} data */
  function onFrame(kind, data) {
    failures = 0;
    feed.take(kind, data);
    const { waiting } = feed;
    if (told === JSON.stringify(waiting)) return;
    told = JSON.stringify(waiting);
    onChange(waiting);
  }

  while (!signal.aborted) {
    try {
      await listen("/me", onFrame, { signal, anonymous: true });
    } catch (error) {
      if (error instanceof Problem && !error.retryable) return;
    }
    await pause(Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** failures++), signal);
  }
}
