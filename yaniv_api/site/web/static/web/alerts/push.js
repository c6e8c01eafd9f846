// Web Push: being told with the page closed. Nothing is asked until the user taps.

import { api } from "../lib/api.js";
import { language } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";

// What the server was last told, while this user wants pushes here. Signing out drops it.
const TOLD = "my.push";
const SUBSCRIPTIONS = "/me/push-subscriptions";

/** It fires "change" when `pushState` does. */
export const pushEvents = new EventTarget();

const canPush = () => "PushManager" in window && "Notification" in window;

/** @returns {"on" | "off" | "blocked" | "needs_home_screen" | "needs_https" | "unsupported"} */
export function pushState() {
  if (!isSecureContext) return "needs_https";
  // Only Apple's browsers have `standalone`, and on a phone they push only from the home screen.
  const inSafari = "standalone" in navigator && !navigator.standalone;
  if (!canPush()) return inSafari ? "needs_home_screen" : "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return recall(TOLD) && Notification.permission === "granted" ? "on" : "off";
}

/** With the day, so that a subscription which the server has given up on comes back. */
const stamp = () => [session()?.token.slice(-8), language, new Date().toDateString()].join();

let latest = Promise.resolve();
/** One at a time, or a check could undo a subscription that is half made. @param {() => Promise<void>} step */
function inTurn(step) {
  const done = latest.then(step).finally(() => pushEvents.dispatchEvent(new Event("change")));
  latest = done.catch(() => {});
  return done;
}

async function subscribe() {
  const { key } = await api.get("/push/key", { anonymous: true });
  await navigator.serviceWorker.register("/worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    // It has one under another key, as after the site was set up afresh.
    if (error.name !== "InvalidStateError") throw error;
    await unsubscribe();
    return pushManager.subscribe(options);
  });
  const body = /** @type {Schemas["PushSubscriptionRequest"]} */ ({
    ...subscription.toJSON(),
    language,
  });
  await api.post(SUBSCRIPTIONS, body);
  remember(TOLD, stamp());
}

async function unsubscribe() {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** Call it straight from a tap, or the browser will not ask. */
export async function turnPushOn() {
  const allowed = (await Notification.requestPermission()) === "granted";
  await inTurn(async () => (allowed ? subscribe() : undefined));
}

export const turnPushOff = () =>
  inTurn(async () => {
    await api.delete(SUBSCRIPTIONS);
    remember(TOLD, undefined);
    await unsubscribe();
  });

/** Follow a sign-in, a sign-out or a new language, and clear what was said of the game on show. */
export function keepPushCurrent() {
  if (!canPush()) return;
  const check = async () => {
    if (pushState() !== "on" || !session()) return unsubscribe();
    const registration = await navigator.serviceWorker.getRegistration();
    const shown = await registration?.getNotifications({ tag: location.pathname });
    if (!document.hidden) for (const each of shown ?? []) each.close();
    if (recall(TOLD) !== stamp()) await subscribe();
  };
  inTurn(check).catch(console.warn);
}
