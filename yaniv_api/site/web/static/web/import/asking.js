// One question about the sheet, and its answers.

import { h } from "../lib/dom.js";
import { button } from "../widgets/controls.js";

/** @param {Schemas["Question"]} question @param {(query: Record<string, string>) => unknown} onAnswer @param {Child} evidence */
export const asking = ({ detail, choices }, onAnswer, evidence) =>
  h(
    "section",
    { class: "panel stack import-question" },
    h("h2", { tabindex: -1 }, detail),
    evidence,
    choices.map(({ label, outcome, query }) =>
      button([h("bdi", null, label), " ", outcome && h("small", { class: "muted" }, outcome)], () =>
        onAnswer(query),
      ),
    ),
  );
