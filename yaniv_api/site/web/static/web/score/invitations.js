// Inviting other phones, and who has joined.

import { api, setName } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chosenName, session } from "../lib/session.js";
import { button, field, iconButton } from "../widgets/controls.js";
import { confirmed, openForm } from "../widgets/dialog.js";
import { openShare } from "../widgets/share.js";
import { mayManage } from "./rights.js";

/** A member's seat names them best. Namesakes, as guests mostly are, are numbered. @param {Card} view */
function memberNames({ members, players }) {
  const names = members.map(({ seat, name }) => (seat === null ? name : players[seat].name));
  const sharing = (/** @type {string} */ name, /** @type {string[]} */ among) =>
    among.filter((other) => other === name).length;
  return names.map((name, index) =>
    sharing(name, names) > 1 ? `${name} ${sharing(name, names.slice(0, index + 1))}` : name,
  );
}

/** @param {import("../model/ledger.js").Ledger} ledger */
export function invite(ledger) {
  const { view } = ledger.kept;
  const { codes, members, group, role, may } = view;
  const invitations = Object.entries({ viewer: codes.viewer, scorer: codes.scorer }).flatMap(
    ([kind, code]) =>
      code
        ? {
            label: t(`score.invite_${kind}`),
            hint: t(`score.invite_${kind}_hint`),
            path: "/score/join",
            code,
          }
        : [],
  );

  /** @param {Parameters<typeof confirmed>[0]} question @param {() => Promise<void>} write */
  const asked = (question, write) => async () => {
    if (!(await confirmed(question))) return;
    await write();
    dialog.close();
    invite(ledger);
  };
  const giveName = () => {
    dialog.close();
    const input = field(t("core.name"), { name: "name", required: true, autofocus: true });
    openForm(t("core.your_name"), input, t("core.save"), async ({ name }) => {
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
      isMe && !chosenName() && iconButton("edit", t("core.your_name"), giveName),
      isMe && h("span", { class: "badge gold" }, t("score.you")),
      h("span", { class: "badge" }, t(`score.role.${member.role}`)),
      mayManage(view) && !isMe && iconButton("trash", title, remove),
    );
  };
  const renewal = {
    title: t("score.new_codes"),
    text: t("score.new_codes_text"),
    action: t("score.new_codes"),
  };
  const takingOut = {
    title: t("score.take_out"),
    text: t("score.take_out_text"),
    action: t("score.take_out"),
  };
  async function takeOut() {
    await api.delete(`/groups/${group ?? ""}/matches/${view.id}`);
    await ledger.refresh();
  }
  const dialog = openShare(
    t("score.share"),
    invitations,
    members.some(({ id }) => id !== session()?.user.id) && [
      h("h3", null, t("score.members")),
      h("ul", { class: "list" }, members.map(row)),
    ],
    group && h("p", { class: "muted" }, t("score.group_sees")),
    role === "owner" && may?.take_out && button(takingOut.action, asked(takingOut, takeOut)),
    mayManage(view) &&
      button(
        renewal.title,
        asked(renewal, () => ledger.write("post", "/codes")),
        { class: "quiet" },
      ),
  );
}
