// The sheet in hand, and what the user has said about it. It outlives Back and a change of language.

import { offline, send } from "../lib/api.js";

/** @typedef {Schemas["SheetImport"]} Reading */

const TIMEOUT_MS = 10 * 60_000;
/** Parameters that are given once for each thing, as `thing:value`, or as the thing alone. */
const PAIRS = ["column", "row", "person", "changed"];
const LISTS = ["caller", "skip_worksheet"];

/** What a parameter is about, so that a later one takes its place. @param {string} name @param {string} value */
function subject(name, value) {
  if (PAIRS.includes(name)) return `${name} ${value.slice(0, value.lastIndexOf(":") + 1)}`;
  return LISTS.includes(name) ? `${name} ${value}` : name;
}

export class Draft {
  /** @type {Draft | null} */
  static current = null;

  /** By subject. @type {Map<string, [string, string]>} */
  #said = new Map();
  /** What had been said before each answer. @type {Map<string, [string, string]>[]} */
  #earlier = [];
  /** The latest reading that worked, whose columns can still be changed after one fails. @type {Reading | null} */
  reading = null;
  /** @type {Reading | null} */
  stored = null;

  /** @param {Blob} body @param {string} name Of the file, or "" for pasted cells. */
  constructor(body, name) {
    this.body = body;
    this.name = name;
  }

  get isTextFile() {
    return Boolean(this.name) && !/\.xlsx$/i.test(this.name);
  }

  get hasAnswers() {
    return this.#earlier.length > 0;
  }

  /** @param {string} name */
  all = (name) => [...this.#said.values()].flatMap(([its, value]) => (its === name ? value : []));

  /** @param {string} name */
  chosen = (name) => this.all(name)[0] ?? "";

  /** @param {string} name @param {string} value "" leaves it to the server. */
  choose(name, value) {
    // These name what may not be there in another encoding, worksheet, shape or group.
    if (["encoding", "skip_worksheet", "transposed"].includes(name)) this.#forget("column");
    if (name === "group") this.#forget("person", "changed");
    this.#said.set(subject(name, value), [name, value]);
  }

  /** @param {string} name @param {string} value */
  unchoose(name, value) {
    this.#said.delete(subject(name, value));
  }

  /** @param {Record<string, string>} query */
  answer(query) {
    this.#earlier.push(new Map(this.#said));
    for (const [name, value] of Object.entries(query)) this.choose(name, value);
  }

  takeAnswerBack() {
    this.#said = this.#earlier.pop() ?? this.#said;
  }

  /** @param {string[]} names */
  #forget(...names) {
    for (const [key, [name]] of this.#said) if (names.includes(name)) this.#said.delete(key);
  }

  /** @param {AbortSignal} signal */
  async preview(signal) {
    return (this.reading = await this.#send([["dry_run", "true"]], signal));
  }

  async store() {
    this.stored = await this.#send([], AbortSignal.timeout(TIMEOUT_MS));
  }

  /** @param {string[][]} more @param {AbortSignal} signal */
  async #send(more, signal) {
    // A group has its own, by which its seasons begin and end.
    const tz = this.chosen("group") ? "" : Intl.DateTimeFormat().resolvedOptions().timeZone;
    const query = new URLSearchParams([["tz", tz], ...this.#said.values(), ...more]);
    const headers = { "Content-Type": "application/octet-stream" };
    const response = await send("POST", `/matches/import-sheet?${query}`, this.body, {
      signal,
      headers,
    });
    return response.json().catch(() => Promise.reject(offline()));
  }
}
