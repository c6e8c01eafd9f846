// A Yaniv bot that follows all its games on one stream. It needs only Node 20. Start with `choose`.
//
//   node bot.mjs [--url URL] [--name NAME] [--token TOKEN] [--limit TOTAL] [--join CODE]
//   node bot.mjs [--url URL]... --token TOKEN --stay
//
// The first plays one game: with no code, at its own table against one of the server's bots.
// The second stays up, accepts every invitation, and plays all the games of the token's user. It
// stores nothing, since the server has it all. Given several URLs, it turns to the next when one
// fails. The token may also be in YANIV_TOKEN.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

/** @typedef {{ yaniv: boolean, discards: string[][], draws: string[] }} LegalMoves */
/** @typedef {{ seq: number, type: string, data: any }} GameEvent */
/** @typedef {{ id: string, seen: number, seat?: number, work: Promise<void> }} Game */

const ATTEMPTS = 8;
// The server sends a heartbeat every 15 seconds, so a longer silence is a dead connection.
const SILENCE_MS = 45_000;

const { values: options } = parseArgs({
  options: {
    url: { type: "string", multiple: true, default: ["http://127.0.0.1:8000"] },
    name: { type: "string", default: "Node bot" },
    token: { type: "string" },
    limit: { type: "string", default: "100" },
    join: { type: "string" },
    stay: { type: "boolean", default: false },
  },
});
let token = options.token ?? process.env.YANIV_TOKEN;
let server = 0;
/** @type {Map<string, Game>} */
const games = new Map();

// How it plays

/**
 * Call when allowed. Otherwise shed the most points, and take a low card if one is on offer.
 * @param {LegalMoves} legal
 * @returns {[route: string, body: object]}
 */
function choose(legal) {
  if (legal.yaniv) return ["yaniv", {}];
  const [discard] = legal.discards.toSorted((a, b) => worth(b) - worth(a));
  const low = legal.draws.find((draw) => draw !== "stock" && worth([draw]) <= 2);
  return ["turn", { discard, draw: low ?? "stock" }];
}

/** @param {string[]} cards */
function worth(cards) {
  const values = cards.map((card) =>
    card === "JK" ? 0 : card[0] === "A" ? 1 : parseInt(card) || 10,
  );
  return values.reduce((sum, value) => sum + value, 0);
}

// Talking to the server

class Refused extends Error {
  /** @param {{ status: number, detail: string, code?: string }} problem */
  constructor({ status, detail, code }) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

/**
 * Send a request, again if it is lost or the server fails. With --stay it never gives up.
 * @template T
 * @param {string} path
 * @param {RequestInit} init
 * @param {(response: Response) => Promise<T>} read
 */
async function send(path, init, read) {
  const headers = { ...init.headers, ...(token && { Authorization: `Bearer ${token}` }) };
  for (let attempt = 0; ; attempt++) {
    const tried = server;
    const url = `${options.url[tried]?.replace(/\/$/, "")}/api/v1${path}`;
    const silence = new AbortController();
    const watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
    let pause = 250 * 2 ** Math.min(attempt, options.stay ? 4 : ATTEMPTS);
    try {
      const response = await fetch(url, { ...init, headers, signal: silence.signal });
      if (response.ok) return await read(response);
      const { status } = response;
      const later = status >= 500 || status === 408 || (status === 429 && options.stay);
      if (!later) throw new Refused(await response.json());
      pause = Math.max(pause, 1000 * Number(response.headers.get("Retry-After")) || 0);
      await response.body?.cancel();
    } catch (error) {
      if (error instanceof Refused) throw error;
    } finally {
      clearTimeout(watchdog);
    }
    if (attempt === ATTEMPTS - 1) {
      if (!options.stay) throw new Refused({ status: 503, detail: `No answer from ${url}` });
      console.error(`Still trying ${url}`);
    }
    server = (tried + 1) % options.url.length;
    await sleep(pause);
  }
}

/**
 * Every attempt has the same key, so a write happens only once.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
function call(method, path, body) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": crypto.randomUUID() };
  return send(path, { method, headers, body: JSON.stringify(body) }, (answer) => answer.json());
}

/**
 * The frames of one connection. It is read with fetch, since EventSource cannot send a token.
 * @returns {AsyncGenerator<{ event: string, data: any }>}
 */
async function* frames() {
  const body = await send("/me/stream", {}, async (answer) => answer.body);
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let buffer = ""; ;) {
    const watchdog = setTimeout(() => reader.cancel(), SILENCE_MS);
    const text = await reader.read().then(
      ({ value }) => value,
      () => undefined,
    );
    clearTimeout(watchdog);
    if (text === undefined) return;
    const blocks = (buffer + text).split("\n\n");
    buffer = blocks.pop() ?? "";
    for (const block of blocks) {
      const lines = [...block.matchAll(/(?:^|\n)(\w+): ([^\n]*)/g)];
      const { event, data } = Object.fromEntries(lines.map((line) => line.slice(1)));
      if (data) yield { event, data: JSON.parse(data) };
    }
  }
}

// One game

/**
 * A game's steps run in order, and beside those of other games.
 * @param {Game} game
 * @param {() => Promise<void>} step
 */
function queue(game, step) {
  game.work = game.work.then(async () => {
    try {
      if (games.get(game.id) === game) await step();
    } catch (error) {
      if (error instanceof Refused && error.status === 404) games.delete(game.id);
      complain(error);
    }
  });
}

/**
 * Pick a game up from where it stands, whatever happened while the bot or the server was away.
 * @param {Game} game
 */
async function resume(game) {
  const path = `/games/${game.id}`;
  for (let more = true; more;) {
    const page = await call("GET", `${path}/events?after=${game.seen}`);
    for (const event of page.events) tell(game, event);
    ({ version: game.seen, more } = page);
  }
  if (!games.has(game.id)) return;
  let view = await call("GET", path);
  const me = view.players[view.your_seat];
  game.seat = view.your_seat;
  if (view.status === "finished") return;
  // A rematch waits for its players to come, and a stand-in plays until its player is back.
  if (me?.present === false) view = await call("POST", `${path}/sit`, {});
  if (me?.autoplay) view = await call("DELETE", `${path}/players/${me.seat}/autoplay`);
  if (view.legal) await move(game, view.legal, view.version);
}

/**
 * @param {Game} game
 * @param {GameEvent} event
 */
async function react(game, event) {
  const { seq, type, data } = event;
  if (seq <= game.seen) return;
  game.seen = seq;
  tell(game, event);
  if (type === "turn_started" && data.legal) await move(game, data.legal, seq);
  if (type === "game_started" || (type === "autoplay_started" && data.seat === game.seat))
    await resume(game);
}

/**
 * With `version`, a move that was chosen for one turn can never be played on another.
 * @param {Game} game
 * @param {LegalMoves} legal
 * @param {number} version
 */
async function move(game, legal, version) {
  const [route, body] = choose(legal);
  try {
    await call("POST", `/games/${game.id}/${route}`, { ...body, version });
  } catch (error) {
    if (!(error instanceof Refused && error.code === "stale_version")) throw error;
    await resume(game);
  }
}

/**
 * @param {Game} game
 * @param {GameEvent} event
 */
function tell(game, { type, data }) {
  const label = options.stay ? `${game.id} ` : "";
  if (type === "round_scored") {
    const totals = data.results.map((/** @type {any} */ result) => result.total);
    console.log(`${label}Round ${data.number}: ${totals.join(" ")}`);
  }
  if (type === "match_finished") {
    games.delete(game.id);
    const leave = () => options.stay || process.exit();
    process.stdout.write(`${label}Won by seat ${data.winners.join(" and ")}\n`, leave);
  }
}

// All of them

/**
 * @param {string} id
 * @param {number} seen
 */
function track(id, seen) {
  if (!games.has(id)) games.set(id, { id, seen, work: Promise.resolve() });
}

/** @param {{ id: string }} invitation */
function accept({ id }) {
  // The game itself then arrives on the stream.
  if (options.stay) call("POST", `/me/invitations/${id}/accept`, {}).catch(complain);
}

async function follow() {
  for (; ; await sleep(1000)) {
    for await (const { event, data } of frames()) {
      if (event === "snapshot") {
        if (options.stay) {
          for (const { id, version } of data.games) track(id, version);
          console.log(`Connected, with ${data.games.length} open games`);
        }
        // Those that it lacks too: they ended meanwhile.
        for (const game of games.values()) queue(game, () => resume(game));
        data.invitations.forEach(accept);
      }
      if (event === "invitation") accept(data);
      if (options.stay && data.summary) track(data.game_id, data.summary.version);
      const game = games.get(data.game_id);
      if (!game) continue;
      if (event === "left" || data.summary) queue(game, () => resume(game));
      if (event === "game") queue(game, () => react(game, data.event));
    }
  }
}

async function sitDown() {
  token ??= (await call("POST", "/auth/guest", { name: options.name })).token;
  if (options.join) return call("POST", "/games/join", { code: options.join });
  const table = { bots: ["normal"], bot_delay_ms: 0, rules: { limit: options.limit } };
  return call("POST", `/games/${(await call("POST", "/games", table)).id}/start`, {});
}

/**
 * A 409 means that the table moved on first, which the stream will tell. With --stay, trouble at
 * one table is no reason to leave the others.
 * @param {unknown} error
 */
function complain(error) {
  if (!(error instanceof Refused && error.status === 409)) {
    if (!options.stay) return quit(error);
    console.error(error instanceof Refused ? error.message : error);
  }
}

/** @param {unknown} error */
function quit(error) {
  if (!(error instanceof Refused)) throw error;
  console.error(error.message);
  process.exit(1);
}

try {
  if (options.join || !options.stay) {
    const view = await sitDown();
    console.log(`Playing in seat ${view.your_seat}`);
    track(view.id, 0);
  }
  await follow();
} catch (error) {
  quit(error);
}
