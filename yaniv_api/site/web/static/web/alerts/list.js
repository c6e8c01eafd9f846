// Everything that waits for this user, with the ways to answer it.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { button } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { tableTerms } from "../widgets/table-terms.js";
import { duration } from "../widgets/timing.js";
import { toast } from "../widgets/toast.js";
import { pushOffer } from "./push-offer.js";
import { soundSwitch } from "./sound.js";

/** @param {Invitation} invitation */
export const invitationInWords = ({ sender: { name, is_bot } }) =>
  t(is_bot ? "alerts.program_invites" : "alerts.invites", { name });

/** @param {WaitingTurn} turn */
export const turnInWords = ({ players }) =>
  players.length ? t("alerts.turn_with", { names: listOf(players) }) : t("alerts.turn_solo");

/** All that they would be agreeing to. @param {Invitation["game"]} game */
function terms(game) {
  const wait = game.turn_seconds
    ? t("alerts.timed", { time: duration(game.turn_seconds) })
    : t("alerts.waits", { time: duration(game.patience_seconds) });
  const before = [game.title, listOf(game.players.map(({ name }) => name))];
  return tableTerms(game, { look: "muted", before, after: [wait] });
}

/** @param {Invitation} invitation @param {() => unknown} [onDecline] */
export function invitationRow(invitation, onDecline) {
  const { id, game, sender } = invitation;
  const accept = async () =>
    navigate(`/games/${(await api.post(`/me/invitations/${id}/accept`)).id}`);
  const decline = (block = false) =>
    api.post(`/me/invitations/${id}/decline`, { block }).then(onDecline);
  const block = async () => {
    await decline(true);
    toast(t("alerts.blocked", { name: sender.name }));
  };
  return h(
    "section",
    { class: "panel stack alert-invitation" },
    h("b", null, invitationInWords(invitation)),
    terms(game),
    h(
      "div",
      { class: "row" },
      button(t("alerts.decline"), decline, { class: "grow" }),
      button(t("alerts.accept"), accept, { class: "primary grow" }),
    ),
    button(t("alerts.block", { name: sender.name }), block, { class: "quiet danger" }),
  );
}

/** @returns {(waiting: Waiting) => void} Keeps it current for as long as it is open. */
export function openList() {
  const rows = h("div", { class: "stack" });
  const dialog = openDialog(t("alerts.title"), rows, pushOffer(), soundSwitch(t("alerts.sound")));
  let drawn = "";
  return (waiting) => {
    if (!dialog.open || drawn === JSON.stringify(waiting)) return;
    // A double tap must not answer the next invitation too.
    if (drawn) rows.animate({ pointerEvents: ["none", "none"] }, 600);
    drawn = JSON.stringify(waiting);
    const turns = waiting.turns.map((turn) =>
      h("a", { class: "button primary", href: `/games/${turn.id}` }, turnInWords(turn)),
    );
    const all = [...turns, ...waiting.invitations.map((each) => invitationRow(each))];
    redraw(rows, all.length ? all : h("p", { class: "muted" }, t("alerts.nothing")));
  };
}
