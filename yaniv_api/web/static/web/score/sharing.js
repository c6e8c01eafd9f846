// Inviting other phones, who has joined, and whose seat is whose.

import { api, setName } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { chosenName, session, setSession } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { button, field, iconButton } from "../ui/controls.js";
import { confirmed, openForm } from "../ui/dialog.js";
import { atTable, playerTag } from "../ui/seats.js";
import { openShare } from "../ui/share.js";
import { reportFailure, toast } from "../ui/toast.js";
import { find } from "./record.js";

/** @typedef {import("./ledger.js").Ledger} Ledger */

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

/** A member's seat names them best. Namesakes, as guests mostly are, are numbered. @param {Card} view */
function memberNames({ members, players }) {
  const names = members.map(({ seat, name }) => (seat === null ? name : players[seat].name));
  const sharing = (/** @type {string} */ name, /** @type {string[]} */ among) =>
    among.filter((other) => other === name).length;
  return names.map((name, index) =>
    sharing(name, names) > 1 ? `${name} ${sharing(name, names.slice(0, index + 1))}` : name,
  );
}

/** @param {Ledger} ledger @param {Card} sheet */
export function claimPanel(ledger, sheet) {
  const free = atTable(sheet).filter((player) => !player.claimed_by);
  if (sheet.your_seat !== null || !free.length) return null;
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

/** @param {Ledger} ledger */
export async function share(ledger) {
  if (ledger.kept.pending_create) await ledger.requireSent();
  const { view } = ledger.kept;
  const { codes, members, role } = view;
  const path = "/score/join";
  const invitations = [
    {
      label: t("score.invite_viewer"),
      hint: t("score.invite_viewer_hint"),
      path,
      code: codes.viewer,
    },
    ...(codes.scorer
      ? [
          {
            label: t("score.invite_scorer"),
            hint: t("score.invite_scorer_hint"),
            path,
            code: codes.scorer,
          },
        ]
      : []),
  ];

  /** @param {Parameters<typeof confirmed>[0]} question @param {() => Promise<void>} write */
  const asked = (question, write) => async () => {
    if (!(await confirmed(question))) return;
    await write();
    dialog.close();
    await share(ledger);
  };
  const giveName = () => {
    dialog.close();
    const input = field(t("core.name"), { name: "name", required: true, autofocus: true });
    openForm(t("score.your_name"), input, t("core.save"), async ({ name }) => {
      await setName(name);
      await ledger.refresh();
    });
  };
  /** @param {Member} member @param {number} index */
  const row = (member, index) => {
    const [name, isMe] = [memberNames(view)[index], member.id === session()?.user.id];
    const title = t("score.remove_member", { name });
    const remove = asked(
      { title, text: t("score.remove_member_text"), action: t("core.remove") },
      () => ledger.write("delete", `/members/${member.id}`),
    );
    return h(
      "li",
      null,
      h("span", { class: "grow" }, h("bdi", null, name)),
      isMe && !chosenName() && iconButton("edit", t("score.your_name"), giveName),
      isMe && h("span", { class: "badge gold" }, t("score.you")),
      h("span", { class: "badge" }, t(`score.role.${member.role}`)),
      role === "owner" && member.role !== "owner" && iconButton("trash", title, remove),
    );
  };
  const renewal = {
    title: t("score.new_codes"),
    text: t("score.new_codes_text"),
    action: t("score.new_codes"),
  };
  const dialog = openShare(
    t("score.share"),
    invitations,
    members.length > 1 && [
      h("h3", null, t("score.members")),
      h("ul", { class: "list" }, members.map(row)),
    ],
    role === "owner" &&
      button(
        renewal.title,
        asked(renewal, () => ledger.write("post", "/codes")),
        { class: "quiet" },
      ),
  );
}
