// Follows each seed's script on three phones: one online, one offline until the end, and one with no
// server. The job is on standard input, and it prints a line of JSON for each seed.

import { json } from "node:stream/consumers";

import { client } from "./network.mjs";
import { Phone } from "./phone.mjs";
import { seeded } from "./random.mjs";
import { Script } from "./script.mjs";

const AT_ONCE = 3;
const STEPS = 18;

const { url, root, seeds } = await json(process.stdin);
const session = await client(url)("POST", "/auth/guest", { name: "Scorer" });
const call = client(url, session.token);
const { defaults: rules } = await call("GET", "/rules");

async function newPhone(name, standalone) {
  const phone = new Phone({ root, url, session, standalone });
  Object.assign(phone, { rules, random: seeded(name) });
  await phone.open();
  return phone;
}

/** The steps up to where the phones first differ, and what each then showed. */
async function difference(seed, phones) {
  const [online, offline] = phones;
  const scripts = phones.map((phone) => new Script(phone, seeded(seed)));
  const steps = [];
  const differing = (seen) => new Set(seen).size > 1 && { steps, seen };
  for (const phone of phones) phone.clear();
  // Half of them are on the server before the connection goes.
  offline.network.state = seed % 2 ? "down" : "up";
  for (const script of scripts) script.begin();
  await Promise.all(phones.map(({ network }) => network.idle()));
  offline.network.state = "down";
  while (steps.length < STEPS) {
    const [step] = await Promise.all(scripts.map((script) => script.takeStep()));
    steps.push(step);
    await Promise.all(phones.map(({ network }) => network.idle()));
    const found = differing(scripts.map((script) => script.seen()));
    if (found) return found;
  }
  offline.network.state = "up";
  await offline.ledger.send();
  const stored = await Promise.all([online, offline].map(({ ledger }) => call("GET", ledger.path)));
  steps.push("send");
  return differing(scripts.map((script, index) => script.seen(stored[index])));
}

await Promise.all(
  Array.from({ length: AT_ONCE }, async (_, lane) => {
    const ways = [false, false, true];
    const phones = await Promise.all(ways.map((alone, way) => newPhone(`${lane} ${way}`, alone)));
    for (let seed; (seed = seeds.shift()) !== undefined;) {
      const found = await difference(seed, phones).catch((error) => error.stack ?? error);
      console.log(JSON.stringify({ seed, difference: found }));
    }
  }),
);
