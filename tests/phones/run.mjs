// Plays the evenings that a job on standard input asks for, and prints a line of JSON for each.
// A job has `seeds` for random evenings, or `scripts` of steps.

import { json } from "node:stream/consumers";

import { Evening } from "./evening.mjs";
import { client } from "./network.mjs";
import { Phone } from "./phone.mjs";
import { seeded } from "./random.mjs";

const AT_ONCE = 4;
const STEPS = 32;
const WEIGHTS = {
  ...{ network: 9, unstick: 3, hear: 4, reload: 2, answer: 7 },
  ...{ enter: 8, enterTheSame: 6, startNext: 1, startCorrection: 4, startInsert: 2, save: 6 },
  ...{ delete: 1, undo: 3, putBack: 2, undoAndPutBack: 2 },
  ...{ join: 2, leave: 2, rename: 1, removeLate: 1, reseat: 1, finish: 1, changeRules: 1 },
};
const LOTS = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

const { url, root, seeds = [], scripts = {} } = await json(process.stdin);

async function newUser() {
  const session = await client(url)("POST", "/auth/guest", { name: "Scorer" });
  return { session, call: client(url, session.token) };
}

async function play(name, script, phones) {
  const [evening, random] = [new Evening(), seeded(name)];
  await evening.begin(users, phones, random);
  const steps = script ?? Array.from({ length: STEPS }, () => [random.pick(LOTS), random.below(3)]);
  for (const [step, index, detail] of steps) {
    const phone = evening.phones[index];
    await evening.take(
      step,
      phone,
      typeof detail === "number" ? phone.sheet.rounds[detail - 1] : detail,
    );
  }
  const faults = await evening.end();
  console.log(JSON.stringify({ name, faults, steps: faults.length ? steps.join(" ") : undefined }));
}

const users = await Promise.all([1, 2, 3].map(newUser));
const evenings = [...seeds.map((seed) => [seed]), ...Object.entries(scripts)];
await Promise.all(
  Array.from({ length: AT_ONCE }, async () => {
    const phones = users.map(({ session }) => new Phone({ root, url, session }));
    while (evenings.length) {
      const [name, script] = evenings.shift();
      await play(name, script, phones);
    }
  }),
);
