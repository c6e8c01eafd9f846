// A strictly typed client that plays a whole match against a bot, on the types in schema.d.ts.
//
//   npx tsx openapi/client.ts [--url URL] [--token TOKEN] [--limit TOTAL]
//
// It shows the types at work. bot.mjs shows how to retry and reconnect as well.

import { parseArgs } from "node:util";
import { EventSourceParserStream } from "eventsource-parser/stream";
import createClient from "openapi-fetch";
import type { components, operations, paths } from "./schema.js";

type Schemas = components["schemas"];
type Frame = operations["stream_game"]["responses"][200]["content"]["text/event-stream"];

const { values: options } = parseArgs({
  options: {
    url: { type: "string", default: "http://127.0.0.1:8000" },
    token: { type: "string" },
    limit: { type: "string", default: "100" },
  },
});
const baseUrl = options.url;
const token = options.token ?? (await newGuest()).token;
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

function fail(reason: string): never {
  console.error(reason);
  process.exit(1);
}

/** The answer's body. A refusal ends the program with the server's reason. */
async function answer<Data>(request: Promise<{ data?: Data; error?: Schemas["Problem"] }>) {
  const { data, error } = await request.catch(() => fail(`No answer from ${baseUrl}`));
  return data ?? fail(error?.detail ?? `${baseUrl} is not a Yaniv server.`);
}

function newGuest() {
  const body = { name: "TypeScript client" };
  return answer(createClient<paths>({ baseUrl }).POST("/api/v1/auth/guest", { body }));
}

/** The game's view, and then its events. */
async function* frames(id: string): AsyncGenerator<Frame> {
  const params = { path: { id } };
  const bytes = await answer(api.GET("/api/v1/games/{id}/stream", { params, parseAs: "stream" }));
  const text = bytes.pipeThrough(new TextDecoderStream());
  for await (const { data } of text.pipeThrough(new EventSourceParserStream())) {
    yield JSON.parse(data);
  }
}

/** Call when allowed. Otherwise shed the most points, and take a low card if one is on offer. */
async function move(id: string, legal: Schemas["LegalMoves"]) {
  const params = { path: { id } };
  if (legal.yaniv) return answer(api.POST("/api/v1/games/{id}/yaniv", { params }));
  const [discard = []] = legal.discards.toSorted((a, b) => worth(b) - worth(a));
  const draw = legal.draws.find((card) => card !== "stock" && worth([card]) <= 2) ?? "stock";
  return answer(api.POST("/api/v1/games/{id}/turn", { params, body: { discard, draw } }));
}

function worth(cards: Schemas["Card"][]) {
  const value = (card: string) => (card === "JK" ? 0 : card[0] === "A" ? 1 : parseInt(card) || 10);
  return cards.reduce((sum, card) => sum + value(card), 0);
}

async function play(id: string) {
  for await (const frame of frames(id)) {
    if (!("type" in frame)) {
      console.log(`Playing in seat ${frame.your_seat}`);
      // Dealing only now, with the stream open, makes every turn arrive as an event.
      await answer(api.POST("/api/v1/games/{id}/start", { params: { path: { id } } }));
      continue;
    }
    // Each case narrows `data`. Other types, and those of later releases, are passed over.
    switch (frame.type) {
      case "turn_started":
        if (frame.data.legal) await move(id, frame.data.legal);
        break;
      case "round_scored": {
        const totals = frame.data.results.map(({ total }) => total);
        console.log(`Round ${frame.data.number}: ${totals.join(" ")}`);
        break;
      }
      case "match_finished":
        return console.log(`Won by seat ${frame.data.winners.join(" and ")}`);
    }
  }
  fail("The stream closed before the match ended.");
}

const rules = { limit: Number(options.limit) };
const game = await answer(
  api.POST("/api/v1/games", { body: { rules, bots: ["normal"], bot_delay_ms: 0 } }),
);
await play(game.id);
