// Each area has a catalogue per language, in <area>/messages/<language>.json.

import { recall, remember } from "./storage.js";

export const LANGUAGES = { en: "English", ja: "日本語", he: "עברית" };
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** @type {Map<string, Record<string, string | Record<string, string>>>} */
const catalogues = new Map();
const wished = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];

/** @type {string} */
export let language = wished.find((code) => code in LANGUAGES) ?? "en";

/** @type {Map<string, Promise<void>>} */
const arriving = new Map();

/** @param {string} area @param {string} code */
async function fetchMessages(area, code) {
  const response = await fetch(new URL(`../${area}/messages/${code}.json`, import.meta.url));
  if (!response.ok) throw new Error(`No ${code} messages for ${area}`);
  catalogues.set(`${code}/${area}`, await response.json());
}

/** Load an area's messages, whose keys all start with its name. @param {string} area */
export async function loadMessages(area, code = language) {
  const key = `${code}/${area}`;
  if (catalogues.has(key)) return;
  if (!arriving.has(key)) arriving.set(key, fetchMessages(area, code));
  await arriving.get(key)?.finally(() => arriving.delete(key));
}

/** @param {string} area One that has been loaded. @returns {any} */
export const catalogueOf = (area) => catalogues.get(`${language}/${area}`);

/** Switch only once everything in use has arrived in the new language. @param {string} code */
export async function setLanguage(code) {
  await Promise.all([...catalogues.keys()].map((key) => loadMessages(key.split("/")[1], code)));
  language = code;
  remember("language", code);
}

/**
 * The message for "area.name", with its {placeholders} filled. `count` picks a plural form.
 * @param {string} key @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const [area, ...name] = key.split(".");
  const message = catalogues.get(`${language}/${area}`)?.[name.join(".")];
  if (message === undefined) {
    console.error(`No ${language} message for ${key}`);
    return key;
  }
  const text =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(language).select(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, placeholder) => isolate(values[placeholder]));
}

/** Keep a name in the other direction from reordering its sentence. @param {unknown} value */
function isolate(value) {
  const text = String(value);
  const foreign = language === "he" ? /^-|[^\p{Script=Hebrew}\d ]/u : RIGHT_TO_LEFT;
  return foreign.test(text) && !text.includes("\u2068") ? `\u2068${text}\u2069` : text;
}

/** "Ana, Ben and Chen". @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat(language).format(names.map(isolate));

/** In the viewer's own time zone. @param {string} moment @param {Intl.DateTimeFormatOptions} [options] */
export function formatDate(moment, options = { dateStyle: "medium" }) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  return new Date(moment).toLocaleString(locale, options);
}
