// The other end of `remote.py`. Each line in is a step to take, or the answer to the oldest request.

import { createInterface } from "node:readline";

import { seeded } from "./random.mjs";
import { Scorekeeper } from "./scorekeeper.mjs";

const say = (message) => console.log(JSON.stringify(message));
const unanswered = [];
let phone;

globalThis.fetch = async (url, request) => {
  say({ request: { url, ...request } });
  const { status, text } = await new Promise((resolve) => unanswered.push(resolve));
  return { status, ok: status < 400, text: async () => text };
};

async function take({ step, details }) {
  try {
    const result = await phone[step](...details);
    await phone.network.idle();
    say({ result: result ?? null });
  } catch (error) {
    say({ error: error.stack ?? error });
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (!phone) phone = Object.assign(new Scorekeeper(message), { random: seeded("phone") });
  else if (message.step) take(message);
  else unanswered.shift()(message);
}
