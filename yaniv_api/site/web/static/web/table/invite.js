// Inviting someone who is not in the room: an account by its name, or a person of one's groups.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fetchGroups, keptGroups } from "../model/groups.js";
import { button, field, form } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { isReachable, regulars } from "../widgets/people.js";
import { toast } from "../widgets/toast.js";
import { redrawOn } from "./parts.js";

/** @typedef {import("./live.js").LiveGame} LiveGame */

/** @param {LiveGame} live @param {{username: string} | {person: string}} whom */
async function invite(live, whom) {
  const { name, declined } = await api.post(`${live.path}/invitations`, whom);
  if (declined) throw t("table.has_declined", { name });
  toast(t("table.invitation_sent", { name }));
}

/** @param {LiveGame} live @param {Person} person */
function personButton(live, { id, name }) {
  const mark = h("span", { class: "row" }, icon("plus"));
  const send = async () => {
    await invite(live, { person: id });
    redraw(mark, icon("check"));
  };
  const label = t("table.invite_player", { name });
  return button([mark, h("bdi", null, name)], send, { class: "chip", "aria-label": label });
}

/** @param {Game} game @param {Group} group */
const reachable = ({ players }, group) =>
  regulars(group).filter(
    ({ id }) =>
      id !== group.your_person &&
      isReachable(group, id) &&
      !players.some(({ person }) => person === id),
  );

/** @param {LiveGame} live */
export function openInvite(live) {
  const props = { name: "username", required: true, autocapitalize: "none", spellcheck: "false" };
  const name = field(t("table.username"), props, t("table.username_hint"));
  const asking = form(name, t("table.send_invitation"), async ({ username }) => {
    await invite(live, { username });
    dialog.close();
  });
  const people = h("div", { class: "stack invite-people" });
  function drawPeople() {
    const groups = keptGroups()
      .map((group) => ({ name: group.name, people: reachable(live.game, group) }))
      .filter((each) => each.people.length);
    redrawOn(people, groups, () =>
      groups.map((group) => [
        h("h3", null, h("bdi", null, group.name)),
        h(
          "div",
          { class: "row wrap" },
          group.people.map((person) => personButton(live, person)),
        ),
      ]),
    );
  }
  const dialog = openDialog(t("table.invite_by_name"), people, asking);
  drawPeople();
  // With no connection, the groups that this phone knows will do.
  fetchGroups().then(drawPeople, () => {});
}
