// The other end of `evaluate` in node.py: enough of a browser to load a module and read its words.

import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";

const { root, module, source, given, answers } = await json(process.stdin);
const nothing = () => {};

class Element {
  children = [];
  style = { setProperty: nothing };
  setAttribute = nothing;
  toggleAttribute = nothing;
  addEventListener = nothing;

  append = (...children) => this.children.push(...children);
  toJSON = () => this.children.join(" ").replace(/\s+/g, " ").trim();
  toString = this.toJSON;
}

const globals = {
  Node: Element,
  document: {
    createElement: () => new Element(),
    createElementNS: () => new Element(),
    getElementById: nothing,
    documentElement: { dataset: {} },
  },
  navigator: { languages: ["en-GB"] },
  location: { pathname: "/" },
  addEventListener: nothing,
  dispatchEvent: nothing,
  async fetch(address) {
    const route = String(address)
      .replace(/.*\/reference\/.*/, "/rules")
      .replace("/api/v1", "");
    return answers?.[route] ? Response.json(answers[route]) : new Response(await readFile(address));
  },
};
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value });

const { loadMessages } = await import(`${root}/lib/i18n.js`);
await Promise.all(
  ["core", "changes", "history", "rules", "score", "share", "stakes", "standings", "table"].map(
    (area) => loadMessages(area),
  ),
);
const result = await eval(source)(await import(`${root}/${module}`), given);
console.log(JSON.stringify(result));
