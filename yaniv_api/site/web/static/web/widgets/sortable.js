// A list that is put in order by dragging its handles, or with the arrow keys on them.

import { announce, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "./icons.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {{id: string, name: string, content: Child}[]} items @param {(ids: string[]) => void} onOrder */
export function sortableList(items, onOrder) {
  const rows = () => [...list.querySelectorAll("li")];

  /** Its neighbours move, since moving the row would cost it the pointer and the focus. @param {HTMLElement} row @param {number} step */
  function shift(row, step) {
    const neighbour = step < 0 ? row.previousElementSibling : row.nextElementSibling;
    if (neighbour) row[step < 0 ? "after" : "before"](neighbour);
  }

  /** @param {HTMLLIElement} row @param {number} y */
  function dragTo(row, y) {
    const under = rows().findLastIndex((each) => each.getBoundingClientRect().top <= y);
    const distance = Math.max(0, under) - rows().indexOf(row);
    for (let moved = 0; moved < Math.abs(distance); moved++) shift(row, distance);
    row.scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLLIElement} row @param {string} name */
  function drop(row, name) {
    row.classList.remove("dragged");
    const ids = rows().map((each) => each.dataset.id ?? "");
    if (ids.every((id, index) => id === items[index].id)) return;
    announce(t("core.moved", { name, place: rows().indexOf(row) + 1, count: ids.length }));
    onOrder(ids);
  }

  /** @param {(typeof items)[number]} item */
  function sortable({ id, name, content }) {
    const handle = h(
      "button",
      {
        class: "button quiet round handle",
        "aria-label": t("core.move", { name }),
        "data-key": `move-${id}`,
      },
      icon("grip"),
    );
    const row = h("li", { "data-id": id }, handle, content);
    handle.onpointerdown = ({ pointerId }) => {
      handle.setPointerCapture(pointerId);
      row.classList.add("dragged");
    };
    handle.onpointermove = ({ pointerId, clientY }) => {
      if (handle.hasPointerCapture(pointerId)) dragTo(row, clientY);
    };
    handle.onpointerup = handle.onpointercancel = () => drop(row, name);
    handle.onkeydown = (event) => {
      if (!(event.key in STEPS)) return;
      event.preventDefault();
      shift(row, STEPS[event.key]);
      drop(row, name);
    };
    return row;
  }

  const list = h("ol", { class: "list sortable" }, items.map(sortable));
  return list;
}
