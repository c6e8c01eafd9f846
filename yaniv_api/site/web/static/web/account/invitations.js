// Who may invite this user, and how they are told.

import { pushSwitch } from "../alerts/push-offer.js";
import { soundSwitch } from "../alerts/sound.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { button, segmented } from "../widgets/controls.js";
import { reportFailure } from "../widgets/toast.js";

const SENDERS = /** @type {const} */ (["everyone", "groups", "nobody"]);

/** @param {{id: string, name: string}} sender @param {() => unknown} onChange */
function blockedRow({ id, name }, onChange) {
  const unblock = () => api.delete(`/me/invitation-settings/blocked/${id}`).then(onChange);
  const action = t("account.unblock");
  return h(
    "li",
    null,
    h("bdi", { class: "grow" }, name),
    button(action, unblock, { class: "quiet", "aria-label": `${action}: ${name}` }),
  );
}

/** @param {() => unknown} onChange */
export async function invitationSettings(onChange) {
  if (!session()) return null;
  const { accept_from, blocked } = await api.get("/me/invitation-settings");
  const label = t("account.invitations_from");
  const choice = segmented(
    label,
    SENDERS.map((each) => [each, t(`account.from.${each}`)]),
    accept_from,
    choose,
  );
  let saved = accept_from;
  /** @param {Schemas["AcceptFrom"]} chosen */
  async function choose(chosen) {
    try {
      await api.patch("/me/invitation-settings", { accept_from: chosen });
      saved = chosen;
    } catch (error) {
      choice.querySelectorAll("input")[SENDERS.indexOf(saved)].checked = true;
      reportFailure(error);
    }
  }
  return h(
    "section",
    { class: "panel stack account-online" },
    h("h2", null, t("account.online")),
    pushSwitch(),
    soundSwitch(t("account.sound")),
    h("h3", null, label),
    choice,
    blocked.length > 0 && [
      h("h3", null, t("account.blocked")),
      h(
        "ul",
        { class: "list" },
        blocked.map((each) => blockedRow(each, onChange)),
      ),
    ],
  );
}
