// Inviting other phones, who has joined, and whose seat is whose.

import { setName } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { chosenName } from "../core/session.js";
import { button, iconButton } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { playerTag } from "../ui/seats.js";
import { openShare } from "../ui/share.js";
import { reportFailure, toast } from "../ui/toast.js";

/** @typedef {import("./ledger.js").Ledger} Ledger */

/** @param {Ledger} ledger @param {Seated} player */
export async function claim(ledger, { seat, name }) {
  const route = /** @type {const} */ (`/players/${seat}/claim`);
  await ledger.write("post", route);
  if (!chosenName()) await setName(name);
  toast(t("score.claimed", { name }), {
    action: t("core.undo"),
    onAction: () => ledger.write("delete", route).catch(reportFailure),
  });
}

/** @param {Ledger} ledger @param {Scorecard} sheet */
export function claimPanel(ledger, { players, your_seat }) {
  const free = players.filter((player) => !player.claimed_by);
  if (your_seat !== null || !free.length) return null;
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
  if (ledger.kept.unborn) await ledger.requireSent();
  const { codes, members, role, players } = ledger.kept.view;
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
  /** @param {Member} member */
  const row = (member) => {
    const name = member.seat === null ? member.name : players[member.seat].name;
    const title = t("score.remove_member", { name });
    const remove = asked(
      { title, text: t("score.remove_member_text"), action: t("core.remove") },
      () => ledger.write("delete", `/members/${member.id}`),
    );
    return h(
      "li",
      null,
      h("span", { class: "grow" }, h("bdi", null, name)),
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
