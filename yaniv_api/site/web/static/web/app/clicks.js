// A browser drops a click if what was pressed is redrawn before the release, and an answer or
// another phone's round can redraw a view at any moment.

const FIRST_AND_ONCE = { capture: true, once: true };

/** @param {Event} event @returns {HTMLElement | null} */
const controlOf = ({ target }) => (target instanceof Element ? target.closest("button, a") : null);

/** @param {HTMLElement} pressed @param {HTMLElement} released */
function isSame(pressed, released) {
  if (pressed.isConnected) return pressed === released;
  const { key } = pressed.dataset;
  return key ? key === released.dataset.key : pressed.isEqualNode(released);
}

export function keepClicksAcrossRedraws() {
  /** @type {HTMLElement | null} */
  let pressed = null;
  /** @param {MouseEvent} event */
  function onPress(event) {
    pressed = event.button || event.ctrlKey || event.metaKey ? null : controlOf(event);
  }
  /** @param {MouseEvent} event */
  function onRelease(event) {
    const released = controlOf(event);
    if (pressed && released && isSame(pressed, released)) {
      // The browser's own click, if it makes one, comes first.
      const late = setTimeout(() => released.click());
      addEventListener("click", (click) => controlOf(click) && clearTimeout(late), FIRST_AND_ONCE);
    }
    pressed = null;
  }
  addEventListener("mousedown", onPress, true);
  addEventListener("mouseup", onRelease, true);
}
