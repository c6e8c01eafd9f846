/** Keep the screen on until `signal` aborts, where the browser allows it. @param {AbortSignal} signal */
export function keepAwake(signal) {
  const request = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
  request();
}
