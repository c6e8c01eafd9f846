import { svg } from "../lib/dom.js";

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a 24 by 24 grid. @type {Record<string, string>} */
const PATHS = {
  score: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  play: "M10 4h10v16H10zM10 7L3.5 8.5 6.5 20l3.5-.8M15 9.5l1.7 2.5-1.7 2.5-1.7-2.5z",
  history: `${ring(12, 12, 9)}M12 7v5l3.5 2`,
  rules: "M12 6C10 4.5 7 4 3 4.5V19c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V4.5C17 4 14 4.5 12 6v14",
  account: `${ring(12, 8, 4)}M4 21c1-8 15-8 16 0`,
  globe: `${ring(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  adjust: "M12 4v10M7 9h10M7 19h10",
  grip: "M5 8h14M5 12h14M5 16h14",
  more: ring(5, 12, 1) + ring(12, 12, 1) + ring(19, 12, 1),
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v1M15 20h5v-2",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  sliders: `M4 7h8M18 7h2M4 17h2M12 17h8${ring(15, 7, 2.5)}${ring(9, 17, 2.5)}`,
  coins:
    "M3 7c0 4 12 4 12 0S3 3 3 7v5c0 2 3 3 6 3M15 7v3M9 13c0 4 12 4 12 0s-12-4-12 0v5c0 4 12 4 12 0v-5",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${ring(12, 12, 2.5)}`,
  warning: "M12 4l10 16H2zM12 10v4M12 17v.1",
  offline: "M2 9c6-5 14-5 20 0M6 13c3.5-3 8.5-3 12 0M12 18v.1M4 3l16 18",
};

/** Decoration: the words go beside it. @param {string} name A name above, or path data. */
export const icon = (name) =>
  svg(
    "svg",
    { class: ["icon", name in PATHS && `icon-${name}`], viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] ?? name }),
  );

export const GROUP_ICON =
  "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 20c1-7 13-7 14 0M16 5c3.5 1 3.5 5 0 6M18.5 15c2 1 3.2 2.5 3.5 5";
