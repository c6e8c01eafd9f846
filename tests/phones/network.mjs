// The way from one phone to the real server, which the test can break.

import { setImmediate as turn, setTimeout as sleep } from "node:timers/promises";

/** The test's own calls, which wait out a restart. */
export function client(url, token) {
  return async (method, path, body) => {
    const headers = {
      "Idempotency-Key": crypto.randomUUID(),
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    for (;;) {
      const response = await fetch(`${url}/api/v1${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      }).catch(() => null);
      const answer = await response?.json().catch(() => null);
      if (response?.ok && answer) return answer;
      if (answer) throw new Error(`${method} ${path}: ${answer.detail}`);
      await sleep(100);
    }
  };
}

export class Network {
  /** up, down, deaf (answers are lost), late (requests time out, and arrive later) or slow (answers wait). */
  state = "up";
  /** What is stuck on the way, in either direction. */
  stuck = [];
  /** Plays a restart at a chosen step: requests fail until the phone has waited for the server. */
  isRestarting = false;
  /** How often the phone has had to wait for the server. */
  restarts = 0;
  #travelling = new Set();
  #serverAway = false;

  constructor(url) {
    this.url = url;
  }

  #exchange(path, options) {
    const exchange = this.#ask(path, options).finally(() => this.#travelling.delete(exchange));
    this.#travelling.add(exchange);
    return exchange;
  }

  async #ask(path, { method, headers, body }) {
    try {
      if (this.isRestarting) throw new TypeError("Connection refused");
      const response = await fetch(this.url + path, { method, headers, body });
      const [{ ok, status }, text] = [response, await response.text()];
      return { ok, status, json: async () => JSON.parse(text) };
    } catch {
      this.#serverAway = true;
    }
  }

  fetch = async (path, options) => {
    const { state } = this;
    if (state === "late" && options.method !== "GET")
      this.stuck.push(() => this.#exchange(path, options));
    const answer = state !== "down" && state !== "late" && (await this.#exchange(path, options));
    if (state === "slow") await new Promise((resolve) => this.stuck.push(resolve));
    if (!answer || state === "deaf") throw new TypeError("Failed to fetch");
    return answer;
  };

  /** Until the phone has done all that it can. */
  async idle() {
    for (await turn(); this.#travelling.size; await turn()) await Promise.all(this.#travelling);
    if (!this.#serverAway) return;
    await client(this.url)("GET", "/health");
    this.#serverAway = this.isRestarting = false;
    this.restarts++;
  }
}
