// The ways to turn pushes on. Each fills itself in once its words have arrived.

import { Problem } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, toggle } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { reportFailure, toast } from "../widgets/toast.js";
import { pushEvents, pushState, turnPushOff, turnPushOn } from "./push.js";

export const BELL = "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20.5h4";

/** Redrawn when the state changes, for as long as it is on the page. @param {HTMLElement} element @param {() => Child} content */
function following(element, content) {
  let drawn = "";
  function draw() {
    if (drawn && !element.isConnected) return pushEvents.removeEventListener("change", draw);
    if (drawn === pushState()) return;
    drawn = pushState();
    redraw(element, content());
  }
  loadArea("alerts").then(() => {
    draw();
    pushEvents.addEventListener("change", draw);
  }, console.warn);
  return element;
}

function explainHomeScreen() {
  const steps = ["share", "add", "open"].map((step) => h("li", null, t(`alerts.iphone.${step}`)));
  openDialog(
    t("alerts.iphone.title"),
    h("p", null, t("alerts.push.needs_home_screen")),
    h("ol", { class: "stack push-steps" }, steps),
    h("p", { class: "muted" }, t("alerts.iphone.sign_in")),
  );
}

async function accept() {
  if (pushState() === "needs_home_screen") return explainHomeScreen();
  try {
    await turnPushOn();
  } catch (error) {
    // Such as in a private window, or with no way to the browser's own push service.
    throw error instanceof Problem ? error : t("alerts.push.failed");
  }
  if (pushState() !== "off") toast(t(`alerts.push.${pushState()}`));
}

const isWorthOffering = () => ["off", "needs_home_screen"].includes(pushState());
const acceptButton = (look = "") =>
  button([icon(BELL), t("alerts.notify_me")], accept, { class: look });

/** Empty if pushes are on, or cannot be. */
export const pushButton = () =>
  following(h("span", { class: "push-offer" }), () => isWorthOffering() && acceptButton("chip"));

/** The same, with the reason for it. */
export const pushOffer = () =>
  following(
    h("div", { class: "panel row push-offer" }),
    () => isWorthOffering() && [h("p", { class: "grow" }, t("alerts.offer")), acceptButton()],
  );

/** The setting, or why there is none. */
export const pushSwitch = () =>
  following(h("div", { class: "push-switch" }), () => {
    const [state, label] = [pushState(), t("alerts.notifications")];
    if (state === "on" || state === "off") {
      const control = toggle(label, state === "on", async (on) => {
        await (on ? accept() : turnPushOff()).catch(reportFailure);
        control.checked = pushState() === "on";
      });
      return h("label", { class: "row" }, h("span", { class: "grow" }, label), control);
    }
    const why = h("small", { class: "muted" }, t(`alerts.push.${state}`));
    return h(
      "div",
      { class: "row" },
      h("p", { class: "grow" }, label, why),
      state === "needs_home_screen" && button(t("alerts.iphone.how"), explainHomeScreen),
    );
  });
