// Pairs of players who move as soon as they are told that it is their turn.
// node players.mjs yaniv|peer PORT GAMES SECONDS prints how many moves were made in those seconds.
import { randomUUID } from "node:crypto";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

import { io } from "socket.io-client";

const WARM_UP_SECONDS = 1;
const SEATS = [0, 1];
const [side, port, games, seconds] = process.argv.slice(2);
let moves = 0;

function open(agent, method, path, headers, body) {
  return new Promise((resolve, reject) => {
    const options = { agent, host: "127.0.0.1", port, method, path, headers };
    http.request(options, resolve).on("error", reject).end(body);
  });
}

async function post(agent, path, body, headers = {}) {
  const sent = { "Content-Type": "application/json", ...headers };
  const response = await open(agent, "POST", path, sent, JSON.stringify(body));
  const text = Buffer.concat(await response.toArray()).toString();
  if (response.statusCode >= 300) throw new Error(`${path}: ${response.statusCode} ${text}`);
  return JSON.parse(text);
}

const connection = () => new http.Agent({ keepAlive: true, maxSockets: 1 });

async function yanivPlayer(name) {
  const agent = connection();
  const { token } = await post(agent, "/api/v1/auth/guest", { name });
  const auth = { Authorization: `Bearer ${token}` };
  const write = (path, body) =>
    post(agent, `/api/v1${path}`, body, { ...auth, "Idempotency-Key": randomUUID() });

  async function follow(path, seat) {
    const stream = await open(undefined, "GET", `/api/v1${path}/stream`, auth);
    let unread = "";
    stream.setEncoding("utf8").on("data", (text) => {
      const lines = (unread + text).split("\n");
      unread = lines.pop();
      for (const line of lines.filter((each) => each.startsWith("data: "))) {
        const { type, seq, data } = JSON.parse(line.slice(6));
        if (type !== "turn_started" || data.seat !== seat) continue;
        const move = { discard: data.hand.slice(-1), draw: "stock", version: seq };
        write(`${path}/turn`, move).then(() => moves++);
      }
    });
  }
  return { write, follow };
}

/** Each side sets up one game, and gives back the function that starts it. */
const sides = {
  async yaniv() {
    const players = [await yanivPlayer("Ana"), await yanivPlayer("Ben")];
    const { id, codes } = await players[0].write("/games", { rules: { limit: 1000 } });
    await players[1].write("/games/join", { code: codes.player });
    for (const seat of SEATS) await players[seat].follow(`/games/${id}`, seat);
    return () => players[0].write(`/games/${id}/start`, {});
  },

  async peer() {
    const agent = connection();
    const { matchID } = await post(agent, "/games/yaniv/create", { numPlayers: 2 });
    // Both join first, since a player's connecting can overwrite a join that comes with it.
    const seats = [];
    for (const playerID of SEATS.map(String)) {
      const seat = { playerID, playerName: `Player ${playerID}` };
      seats.push(await post(agent, `/games/yaniv/${matchID}/join`, seat));
    }
    const starts = [];
    for (const { playerID, playerCredentials: credentials } of seats) {
      const socket = io(`ws://127.0.0.1:${port}/yaniv`, {
        transports: ["websocket"],
        forceNew: true,
      });
      const moveIfOnTurn = ({ G, ctx, _stateID }) => {
        if (ctx.currentPlayer !== playerID) return;
        const payload = { type: "playTurn", args: G.hand.slice(-1), playerID, credentials };
        socket.emit("update", { type: "MAKE_MOVE", payload }, _stateID, matchID, playerID);
      };
      socket.on("update", (_id, state) => {
        if (state.ctx.currentPlayer !== playerID) moves++;
        moveIfOnTurn(state);
      });
      socket.emit("sync", matchID, playerID, credentials, 2);
      const state = await new Promise((done) => socket.once("sync", (_id, d) => done(d.state)));
      starts.push(() => moveIfOnTurn(state));
    }
    return () => starts.forEach((start) => start());
  },
};

const starts = [];
while (starts.length < games) starts.push(await sides[side]());
starts.forEach((start) => start());
await sleep(1000 * WARM_UP_SECONDS);
const before = moves;
await sleep(1000 * seconds);
console.log(moves - before);
process.exit();
