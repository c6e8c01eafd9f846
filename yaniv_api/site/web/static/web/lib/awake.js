/** Keep the screen on until `signal` aborts, where the browser allows it. @param {AbortSignal} signal */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let held;
  const holding = () => held && !held.released;
  const request = async () => {
    if (document.hidden || holding()) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted || holding()) lock?.release();
    else held = lock;
  };
  // The browser lets go whenever the page is hidden, and WebKit first grants it only inside a tap.
  for (const type of ["visibilitychange", "pointerup", "click", "keydown"]) {
    document.addEventListener(type, request, { signal, capture: true });
  }
  signal.addEventListener("abort", () => held?.release());
  request();
}
