// Whose seat is whose, and the way to the invitations.

import { api, setName } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { standalone } from "../lib/place.js";
import { chosenName, session, setSession } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";
import { keptGroup } from "../model/groups.js";
import { find } from "../model/record.js";
import { button } from "../widgets/controls.js";
import { atTable, playerTag } from "../widgets/seats.js";
import { reportFailure, toast } from "../widgets/toast.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

/** The scorecard whose claim gave this user their name, and that name. */
const NAMED_BY = "my.named-by-claim";

/** Seat numbers can shift, so one is looked up only once all that waits has gone. @param {Ledger} ledger @param {string} id */
async function seatOf(ledger, id) {
  await ledger.requireSent();
  const player = find(ledger.kept.view.players, id);
  if (!player) throw t("score.fault.player_removed");
  return player.seat;
}

/** @param {Ledger} ledger @param {CardPlayer} player */
export async function claim(ledger, { id, name }) {
  const seat = await seatOf(ledger, id);
  await ledger.write("post", `/players/${seat}/claim`);
  if (!chosenName()) {
    await setName(name);
    remember(NAMED_BY, [ledger.id, name]);
  }
  toast(t("score.claimed", { name }), {
    action: t("core.undo"),
    onAction: () => release(ledger, id).catch(reportFailure),
  });
}

/** Undoing a claim also takes back the name that it gave. @param {Ledger} ledger @param {string} id */
export async function release(ledger, id) {
  const seat = await seatOf(ledger, id);
  const wasMine = seat === ledger.kept.view.your_seat;
  await ledger.write("delete", `/players/${seat}/claim`);
  const [scorecard, name] = recall(NAMED_BY) ?? [];
  if (!wasMine || scorecard !== ledger.id || name !== chosenName()) return;
  remember(NAMED_BY, undefined);
  const user = await api.patch("/me", { name: t("core.guest") });
  const current = session();
  if (current) setSession({ ...current, user, unnamed: true });
}

/** Whether they have yet to say who they are, here or in its group. @param {Card} sheet */
export const isUnknown = ({ your_seat, group }) =>
  your_seat === null && !keptGroup(group)?.your_person;

/** @param {Ledger} ledger @param {Card} sheet */
export function claimPanel(ledger, sheet) {
  const free = atTable(sheet).filter((player) => !player.claimed_by);
  if (standalone || !isUnknown(sheet) || !free.length) return null;
  const chips = free.map((player) =>
    button(playerTag(player), () => claim(ledger, player), {
      class: "chip",
      "aria-label": t("score.i_am", { name: player.name }),
    }),
  );
  return h(
    "section",
    { class: "stack" },
    h("h3", null, t("score.which_is_you")),
    h("div", { class: "row wrap" }, chips),
    h("small", { class: "muted" }, t("score.claim_hint")),
  );
}

/** The dialog needs a connection anyway, so it is fetched only when asked for. @param {Ledger} ledger */
export async function share(ledger) {
  if (ledger.kept.pending_create) await ledger.requireSent();
  // First, since a browser never asks again for a module that failed to load.
  await ledger.refresh();
  const askedAt = location.pathname;
  const { invite } = await import("./invitations.js");
  if (location.pathname === askedAt) invite(ledger);
}
