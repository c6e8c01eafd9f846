import { h } from "./dom.js";
import { loadMessages } from "./i18n.js";

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** Load an area's styles and messages, to use its parts from another. @param {string} area */
export function loadArea(area) {
  if (!styles.has(area)) {
    // The server joins <area>.css and its imports.
    const href = new URL(`../${area}/joined.css`, import.meta.url);
    const loaded = new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
    styles.set(area, loaded);
    loaded.catch(() => styles.delete(area));
  }
  return Promise.all([styles.get(area), loadMessages(area)]);
}
