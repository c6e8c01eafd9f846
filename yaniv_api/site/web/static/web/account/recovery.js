// The code that stands in for a forgotten password.

import { api } from "../lib/api.js";
import { h, saveFile } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { openDialog, openForm } from "../widgets/dialog.js";
import { copyable } from "../widgets/share.js";
import { passwordField, passwordOwner } from "./fields.js";

/** It cannot be shown again, so a stray tap beside it does not close it. @param {User} user @param {string} code */
export function showRecoveryCode(user, code) {
  const username = user.username ?? "";
  const note = t("account.recovery_file", { site: location.origin, name: username, code });
  const save = () => saveFile(new Blob([`${note}\n`]), `yaniv-${username}.txt`);
  const dialog = openDialog(
    t("account.recovery_title"),
    h("p", null, t("account.recovery_once")),
    h("div", { class: "account-recovery" }, copyable(t("account.recovery_code"), code)),
    button(t("account.recovery_save"), save),
    button(t("account.recovery_saved"), () => dialog.close(), { class: "primary wide" }),
  );
  const stay = (/** @type {Event} */ event) => event.target === dialog && event.stopPropagation();
  dialog.addEventListener("mousedown", stay, { capture: true });
}

/** @param {User} user @param {() => unknown} onChange */
export function makeRecoveryCode(user, onChange) {
  const fields = [
    h("p", null, t(user.has_recovery_code ? "account.recovery_ends" : "core.recovery_text")),
    passwordOwner(user),
    passwordField(t("account.password"), "password", "current-password"),
  ];
  const title = t(user.has_recovery_code ? "account.recovery_new" : "core.recovery_get");
  openForm(title, fields, t("account.recovery_show"), async ({ password }) => {
    const { recovery_code } = await api.post("/me/recovery-code", { password });
    showRecoveryCode(user, recovery_code);
    onChange();
  });
}

/** For an account from before there were codes. @param {User} user @param {() => unknown} onChange */
export const recoveryOffer = (user, onChange) =>
  !user.guest &&
  !user.has_recovery_code &&
  h(
    "div",
    { class: "notice stack" },
    h("p", null, t("core.recovery_text")),
    button(t("core.recovery_get"), () => makeRecoveryCode(user, onChange), { class: "primary" }),
  );
