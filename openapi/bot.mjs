// A Yaniv bot that follows its game on the stream. It needs only Node 20.
//
//   node bot.mjs [--url URL] [--name NAME] [--token TOKEN] [--limit TOTAL] [--join CODE]
//
// With no code it opens its own table, against one of the server's bots. Start with `choose`.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

/** @typedef {{ yaniv: boolean, discards: string[][], draws: string[] }} LegalMoves */
/** @typedef {{ event: string, id: number, data: any }} Frame */

const ATTEMPTS = 8;
// The server sends a heartbeat every 15 seconds, so a longer silence is a dead connection.
const SILENCE_MS = 45_000;

const { values: options } = parseArgs({
  options: {
    url: { type: "string", default: "http://127.0.0.1:8000" },
    name: { type: "string", default: "Node bot" },
    token: { type: "string" },
    limit: { type: "string", default: "100" },
    join: { type: "string" },
  },
});
let token = options.token;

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

class Refused extends Error {
  /** @param {{ status: number, detail: string }} problem */
  constructor({ status, detail }) {
    super(detail);
    this.status = status;
  }
}

/**
 * Send a request, again if it is lost or the server fails.
 * @param {string} path
 * @param {RequestInit} init
 */
async function send(path, init) {
  const url = `${options.url.replace(/\/$/, "")}/api/v1${path}`;
  const headers = { ...init.headers, ...(token && { Authorization: `Bearer ${token}` }) };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const response = await fetch(url, { ...init, headers }).catch(() => null);
    if (response?.ok) return response;
    if (response && response.status < 500) throw new Refused(await response.json());
    await sleep(250 * 2 ** attempt);
  }
  throw new Refused({ status: 503, detail: `No answer from ${url}` });
}

/**
 * Every attempt has the same key, so a move is made only once.
 * @param {string} path
 * @param {object} body
 */
async function post(path, body) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": crypto.randomUUID() };
  return (await send(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/**
 * The frames of one connection. It is read with fetch, since EventSource cannot send a token.
 * @param {string} path
 * @param {number} after
 * @returns {AsyncGenerator<Frame>}
 */
async function* frames(path, after) {
  const { body } = await send(`${path}/stream`, { headers: { "Last-Event-ID": String(after) } });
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
      const { event, id, data } = Object.fromEntries(lines.map((line) => line.slice(1)));
      if (data) yield { event, id: Number(id), data: JSON.parse(data) };
    }
  }
}

/**
 * @param {string} path
 * @param {LegalMoves} legal
 */
async function move(path, legal) {
  const [route, body] = choose(legal);
  try {
    await post(`${path}/${route}`, body);
  } catch (error) {
    // The turn timed out first, or the game ended. The stream will say so.
    if (!(error instanceof Refused && [409, 422].includes(error.status))) throw error;
  }
}

/** @param {any} view */
async function play(view) {
  const path = `/games/${view.id}`;
  for (let last = 0; ; await sleep(1000)) {
    for await (const { event, id, data } of frames(path, last)) {
      if (event === "view") view = data;
      else last = id;
      // Events up to the view's version are history: those turns have been played, or are the view's.
      const legal = event === "view" ? view.legal : id > view.version && data.data.legal;
      if (legal) await move(path, legal);
      if (event === "round_scored") {
        const totals = data.data.results.map((/** @type {any} */ result) => result.total);
        console.log(`Round ${data.data.number}: ${totals.join(" ")}`);
      }
      if (event === "match_finished")
        return console.log(`Won by seat ${data.data.winners.join(" and ")}`);
    }
  }
}

async function sitDown() {
  token ??= (await post("/auth/guest", { name: options.name })).token;
  if (options.join) return post("/games/join", { code: options.join });
  const table = { bots: ["normal"], bot_delay_ms: 0, rules: { limit: options.limit } };
  return post(`/games/${(await post("/games", table)).id}/start`, {});
}

try {
  const view = await sitDown();
  console.log(`Playing in seat ${view.your_seat}`);
  await play(view);
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  console.error(error.message);
  process.exit(1);
}
