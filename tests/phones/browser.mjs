// Just enough of a browser to run the pages' own modules, with storage that outlives a reload.
// Whatever draws is replaced, so that a test finds the buttons and the keypad as plain objects.

import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import vm from "node:vm";

const DRAWS = /^(widgets\/|lib\/(areas|dom|i18n|navigation)\.js|score\/keypad\.js)/;
/** Anything longer is the queue's own retry, which is left to the test. */
const LONGEST_TIMER_MS = 2000;
const compiled = new Map();

function storage(items) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  };
  return new Proxy(items, { get: (_, name) => methods[name] });
}

/** @param screen It is told of the keypad, dialog and toast that are open. */
function drawing(screen) {
  const control = (label, action) => ({ label: [label].flat().at(-1), action });
  function toast(_text, options) {
    const shown = (screen.toast = { ...options });
    const isShown = () => screen.toast === shown;
    return { isConnected: true, remove: () => isShown() && (screen.toast = null) };
  }
  return {
    t: (key) => key,
    h: (_tag, _props, ...children) => children,
    button: control,
    iconButton: (_icon, label, action) => control(label, action),
    form: (fields, label, action) => [fields, control(label, action)],
    segmented: (_label, choices, chosen, choose) => ({ choices, chosen, choose }),
    confirmed: async () => true,
    openDialog: (_title, ...content) => ((screen.dialog = content), { close() {} }),
    toast,
    Keypad: class {
      constructor(_ledger, entry, task) {
        screen.keypad = Object.assign(this, { entry, task });
      }
      close = () => (screen.keypad = null);
      save() {
        this.task.save(this.entry);
        return !this.close();
      }
      say() {}
    },
  };
}

function load(root, file, context, stubs) {
  if (!compiled.has(file)) compiled.set(file, { source: readFileSync(file, "utf8") });
  const known = compiled.get(file);
  if (DRAWS.test(relative(root, file))) {
    const exported = known.source.matchAll(/^export (?:async )?\w+ (\w+)/gm);
    const names = [...exported].map((found) => found[1]);
    const define = () => names.forEach((name) => module.setExport(name, stubs[name] ?? (() => {})));
    const module = new vm.SyntheticModule(names, define, { context });
    return module;
  }
  const { source, cachedData } = known;
  const module = new vm.SourceTextModule(source, { context, identifier: file, cachedData });
  known.cachedData ??= module.createCachedData();
  return module;
}

/** A fresh page. It answers everything that `files` export. */
export async function openPage(root, files, { items, fetch, screen, below, standalone }) {
  const nothing = () => {};
  const context = vm.createContext({
    ...{ AbortController, Blob, Event, EventTarget, structuredClone, console, fetch },
    ...{ addEventListener: nothing, scrollTo: nothing, window: { addEventListener: nothing } },
    dispatchEvent: nothing,
    AbortSignal: { timeout: nothing },
    localStorage: storage(items),
    navigator: { onLine: true },
    document: {
      documentElement: { dataset: standalone ? { standalone: "" } : {} },
      body: { classList: { add: nothing, remove: nothing } },
    },
    crypto: { getRandomValues: (bytes) => bytes.map(() => below(256)) },
    setTimeout: (action, ms = 0) => ms <= LONGEST_TIMER_MS && queueMicrotask(action),
  });
  const [modules, stubs] = [new Map(), drawing(screen)];
  const source = files.map((file) => `export * from "./${file}";`).join("");
  const page = new vm.SourceTextModule(source, { context, identifier: join(root, "page.js") });
  await page.link((name, importer) => {
    const file = join(dirname(importer.identifier), name);
    if (!modules.has(file)) modules.set(file, load(root, file, context, stubs));
    return modules.get(file);
  });
  await page.evaluate();
  return page.namespace;
}

/** The buttons and choices in something that was drawn. */
export const controlsIn = (drawn) =>
  [drawn].flat(Infinity).filter((each) => each?.action || each?.choose);

export const press = (drawn, label) =>
  controlsIn(drawn)
    .find((each) => each.label === label)
    ?.action();
