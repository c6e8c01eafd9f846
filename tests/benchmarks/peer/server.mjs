// boardgame.io, playing the part of Yaniv that the race uses: node server.mjs PORT DATABASE_URL
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const DECK = ["JK", "JK", ...RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit))];

function playTurn({ G, playerID, random, events }, card) {
  const hand = G.hands[playerID];
  if (!hand.includes(card)) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  hand.push(G.stock.pop());
  G.buried.push(...G.discard);
  G.discard = [card];
  if (!G.stock.length) [G.stock, G.buried] = [random.Shuffle(G.buried), []];
  events.endTurn();
}

const yaniv = {
  name: "yaniv",
  disableUndo: true,
  setup({ random }) {
    const stock = random.Shuffle(DECK);
    const hands = [stock.splice(0, 5), stock.splice(0, 5)];
    return { hands, discard: stock.splice(0, 1), buried: [], stock };
  },
  moves: { playTurn: { move: playTurn, client: false } },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    cardCounts: G.hands.map((hand) => hand.length),
    discard: G.discard,
    stockCount: G.stock.length,
  }),
};

const [port, url] = process.argv.slice(2);
const db = new PostgresStore(url, { logging: false });
await Server({ games: [yaniv], db, origins: [Origins.LOCALHOST] }).run(Number(port));
