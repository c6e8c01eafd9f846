// The only way that elements are made, so that users' text can only ever be text.

import { hrefOf } from "./place.js";

const DOWNLOAD_MS = 10 * 60_000;

/** @typedef {Record<string, any> | null} Props */

/**
 * `on…` props are listeners, `style` is an object of CSS properties, and the rest are attributes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {Child[]} children
 */
export const h = (tag, props, ...children) => fill(document.createElement(tag), props, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {Child[]} children
 */
export const svg = (tag, props, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element @param {Props | undefined} props @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else if (name === "href") element.setAttribute(name, hrefOf(String(value)));
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (typeof value !== "boolean" || name.startsWith("aria-"))
      element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : String(child)];
}

/**
 * Replace an element's content. Whatever has a `data-key` keeps its focus and sideways scroll.
 * @param {Element} parent @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const keyed = () => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[data-key]")]);
  const focused = keyed().find((each) => each === document.activeElement)?.dataset.key;
  const scrolls = new Map(keyed().map((each) => [each.dataset.key, each.scrollLeft]));
  parent.replaceChildren(...nodes(children));
  for (const each of keyed()) {
    if (scrolls.get(each.dataset.key)) each.scrollLeft = scrolls.get(each.dataset.key) ?? 0;
    if (each.dataset.key === focused) each.focus({ preventScroll: true });
  }
}

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Say something to screen readers only. @param {string} text */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}
