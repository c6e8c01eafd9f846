// A turn or an invitation, on whatever page is open: a bell in its bar, the tab's title, a chime.

import { loadArea } from "../lib/areas.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate, setTitleNews } from "../lib/navigation.js";
import { sessionEvents } from "../lib/session.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { toast } from "../widgets/toast.js";
import { invitationInWords, openList, turnInWords } from "./list.js";
import { BELL } from "./push-offer.js";
import { keepPushCurrent } from "./push.js";
import { allowSound, chime } from "./sound.js";
import { followInOneTab, NOTHING } from "./tabs.js";

/** @type {Waiting} */
let waiting = NOTHING;
/** @type {((waiting: Waiting) => void) | undefined} */
let drawList;

/** A table says for itself whose turn it is. @param {WaitingTurn} turn */
const isOpenHere = ({ id }) => location.pathname === `/games/${id}`;
const elsewhere = () => ({ ...waiting, turns: waiting.turns.filter((each) => !isOpenHere(each)) });

function showList() {
  drawList = openList();
  drawList(elsewhere());
}

/** @param {Waiting} what */
const headline = ({ turns, invitations }) =>
  turns.length ? t("alerts.your_turn") : invitations.length ? t("alerts.invitation") : "";

/** @param {Element} slot */
function drawBell(slot) {
  const { turns, invitations } = elsewhere();
  const [count, label] = [turns.length + invitations.length, headline({ turns, invitations })];
  const only = count === 1 && turns[0];
  const facts = JSON.stringify([count, label, only && only.id]);
  if (slot.getAttribute("data-drawn") === facts) return;
  slot.setAttribute("data-drawn", facts);
  const content = [icon(BELL), h("span", null, label), count > 1 && h("b", null, count)];
  const props = { class: "alert-bell", "aria-label": count > 1 ? `${label} (${count})` : label };
  const bell = only
    ? h("a", { ...props, class: "button alert-bell", href: `/games/${only.id}` }, content)
    : button(content, showList, props);
  redraw(slot, count > 0 && bell);
}

function draw() {
  for (const slot of document.querySelectorAll("yaniv-alerts")) drawBell(slot);
  // A hidden table has hung up, so its own title lags.
  setTitleNews(headline(document.hidden ? waiting : elsewhere()));
  drawList?.(elsewhere());
}

/** @param {Waiting} next @param {boolean} listening Only that tab chimes. */
function update(next, listening) {
  const [before, first] = [waiting, waiting === NOTHING];
  waiting = next;
  draw();
  if (first) return;
  const turn = next.turns.find(({ id }) => !before.turns.some((each) => each.id === id));
  const invitation = next.invitations.find(
    ({ id }) => !before.invitations.some((each) => each.id === id),
  );
  const watched = turn?.solo && isOpenHere(turn) && !document.hidden;
  if (listening && (invitation || (turn && !watched))) chime();
  if (turn && !isOpenHere(turn)) {
    const onAction = () => navigate(`/games/${turn.id}`);
    toast(turnInWords(turn), { action: t("alerts.play"), onAction });
  } else if (invitation) {
    toast(invitationInWords(invitation), { action: t("alerts.see"), onAction: showList });
  }
}

let started = false;

export async function startAlerts() {
  await loadArea("alerts");
  if (started) return;
  started = true;
  // The masthead and every page's bar hold one, which stays empty for those who only keep score.
  customElements.define(
    "yaniv-alerts",
    class extends HTMLElement {
      connectedCallback() {
        drawBell(this);
      }
    },
  );
  addEventListener("click", allowSound, { capture: true });
  if (navigator.userActivation?.hasBeenActive) allowSound();
  addEventListener("shown", draw);
  document.addEventListener("visibilitychange", draw);
  addEventListener("shown", keepPushCurrent);
  document.addEventListener("visibilitychange", keepPushCurrent);
  sessionEvents.addEventListener("set", keepPushCurrent);
  keepPushCurrent();
  followInOneTab(update);
}
