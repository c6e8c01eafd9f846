// Drawing on a canvas in the pages' own fonts and colours.

import { h } from "../lib/dom.js";
import { language } from "../lib/i18n.js";
import { initial } from "../widgets/seats.js";

export const WIDTH = 540;
const SCALE = 2;
const SEAT_LIGHTNESS = 0.78;

/** A picture looks the same to everyone, so these do not follow the sender's dark mode. */
export const COLOURS = {
  felt: "#176b52",
  deep: "#0b3a2f",
  onFelt: "#fbf6e8",
  onFeltMuted: "#c3ddd0",
  gold: "#f4bd42",
  paper: "#fffdf7",
  wash: "#fcecc0",
  line: "#e9e0ca",
  ink: "#1c2622",
  muted: "#56605a",
  red: "#c22f27",
};

/**
 * @typedef {object} Lettering
 * @property {number} size
 * @property {string} [colour]
 * @property {number} [weight]
 * @property {boolean} [display] In the headings' face.
 * @property {CanvasTextAlign} [align]
 * @property {number} [room] What is wider than this ends in an ellipsis.
 * @property {boolean} [figure] Left to right in every language.
 */

/** @param {number} seat */
export function seatColour(seat) {
  const style = { "--seat-lightness": SEAT_LIGHTNESS };
  const probe = document.body.appendChild(h("i", { "data-seat": seat, style }));
  const colour = getComputedStyle(probe).getPropertyValue("--seat");
  probe.remove();
  return colour;
}

export class Pen {
  canvas = h("canvas", { lang: language });
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  rightToLeft = language === "he";
  #page = getComputedStyle(document.documentElement);

  /** Start afresh on a canvas of this height. @param {number} height */
  resize(height) {
    [this.canvas.width, this.canvas.height] = [WIDTH * SCALE, height * SCALE];
    this.context.scale(SCALE, SCALE);
    this.context.lineJoin = this.context.lineCap = "round";
    this.context.textBaseline = "middle";
  }

  /** Where a point is that lies so far from the side at which reading starts. @param {number} x */
  across(x) {
    return this.rightToLeft ? WIDTH - x : x;
  }

  /** @param {string} text @param {Lettering} lettering */
  measure(text, { size, weight = 400, display }) {
    const family = this.#page.getPropertyValue(display ? "--font-display" : "--font");
    this.context.font = `${weight} ${size}px ${family}`;
    return this.context.measureText(text).width;
  }

  /** @param {string} text @param {Lettering} lettering */
  #shortened(text, lettering) {
    const fits = (/** @type {string} */ each) =>
      this.measure(each, lettering) <= (lettering.room ?? Infinity);
    if (fits(text)) return text;
    const letters = [...text];
    while (letters.length && !fits(`${letters.join("")}…`)) letters.pop();
    return `${letters.join("").trimEnd()}…`;
  }

  /** @param {string} text @param {number} x @param {number} y @param {Lettering} lettering */
  write(text, x, y, lettering) {
    const { context } = this;
    const { colour = COLOURS.ink, align = "start", figure } = lettering;
    const shown = this.#shortened(text, lettering);
    context.direction = this.rightToLeft ? "rtl" : "ltr";
    context.textAlign = align;
    context.fillStyle = colour;
    context.fillText(figure ? `\u2066${shown}\u2069` : shown, x, y);
  }

  /** A name runs in its own direction, as in a `bdi`. @param {string} name @param {number} x @param {number} y @param {Lettering} lettering */
  writeName(name, x, y, lettering) {
    const shown = `\u2068${this.#shortened(name, lettering)}\u2069`;
    this.write(shown, x, y, { ...lettering, room: undefined });
  }

  /** @param {[number, number, number, number]} bounds @param {number} radius @param {string} colour */
  box(bounds, radius, colour) {
    this.context.beginPath();
    this.context.roundRect(...bounds, radius);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** @param {{x: number, y: number}[]} points @param {string} colour @param {number} width @param {number[]} [dashes] */
  line(points, colour, width, dashes = []) {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.setLineDash(dashes);
    [context.strokeStyle, context.lineWidth] = [colour, width];
    context.stroke();
  }

  /** Path data on the icons' 24 by 24 grid, filled. @param {string} path @param {number} x @param {number} y @param {number} size @param {string} colour */
  shape(path, x, y, size, colour) {
    const { context } = this;
    context.save();
    context.translate(x - size / 2, y - size / 2);
    context.scale(size / 24, size / 24);
    context.fillStyle = colour;
    context.fill(new Path2D(path));
    context.restore();
  }

  /** @param {Seated} player @param {number} x @param {number} y @param {number} radius */
  token({ seat, name }, x, y, radius) {
    this.box([x - radius, y - radius, 2 * radius, 2 * radius], radius, seatColour(seat));
    this.write(initial(name), x, y + radius / 14, {
      size: radius * 1.1,
      weight: 700,
      align: "center",
    });
  }
}
