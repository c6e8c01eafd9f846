// The sheet in hand, and what the user has said about it. It outlives Back and a change of language.

import { offline, send } from "../lib/api.js";

/** @typedef {Schemas["SheetImport"]} Reading */
/** @typedef {Schemas["ColumnRole"]} ColumnRole */
/** @typedef {"layout" | "limit" | "ending" | "date_order" | "encoding" | "group"} Option */

const TIMEOUT_MS = 10 * 60_000;

export class Draft {
  /** @type {Draft | null} */
  static current = null;

  /** @type {Partial<Record<Option, string>>} */
  options = {};
  /** By a column's key. @type {Map<string, ColumnRole>} */
  roles = new Map();
  /** @type {Set<string>} */
  skippedWorksheets = new Set();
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

  /** @param {Option} option @param {string} value "" leaves it to the server. */
  choose(option, value) {
    this.options[option] = value;
    // Its headings are other words in another encoding.
    if (option === "encoding") this.roles.clear();
  }

  /** @param {string} name @param {boolean} skip */
  skipWorksheet(name, skip) {
    this.skippedWorksheets[skip ? "add" : "delete"](name);
    // A role for a column that only this worksheet has would be refused.
    if (skip) this.roles.clear();
  }

  /** @param {AbortSignal} signal */
  async preview(signal) {
    return (this.reading = await this.#send({ dry_run: "true" }, signal));
  }

  /** In the layout that was shown, even if that was only guessed. */
  async store() {
    const layout = this.reading?.layout ?? "";
    this.stored = await this.#send({ layout }, AbortSignal.timeout(TIMEOUT_MS));
  }

  /** @param {Record<string, string>} more @param {AbortSignal} signal */
  async #send(more, signal) {
    // A group has its own, by which its seasons begin and end.
    const tz = this.options.group ? "" : Intl.DateTimeFormat().resolvedOptions().timeZone;
    const query = new URLSearchParams({ tz, ...this.options, ...more });
    for (const [key, role] of this.roles) query.append("column", `${key}:${role}`);
    for (const name of this.skippedWorksheets) query.append("skip_worksheet", name);
    const headers = { "Content-Type": "application/octet-stream" };
    const response = await send("POST", `/matches/import-sheet?${query}`, this.body, {
      signal,
      headers,
    });
    return response.json().catch(() => Promise.reject(offline()));
  }
}
