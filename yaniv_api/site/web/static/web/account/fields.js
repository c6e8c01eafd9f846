// The fields of every form that asks for a username or a password.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { field, iconButton } from "../widgets/controls.js";

export const VERBATIM = { required: true, autocapitalize: "none", spellcheck: "false" };

/** It can be shown, which on a phone beats typing it twice. @param {string} label @param {string} name @param {string} autocomplete @param {string} [hint] */
export function passwordField(label, name, autocomplete, hint) {
  const element = field(label, { ...VERBATIM, type: "password", name, autocomplete }, hint);
  const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  const reveal = () => {
    input.type = input.type === "password" ? "text" : "password";
    eye.setAttribute("aria-pressed", String(input.type === "text"));
  };
  const eye = iconButton("eye", t("account.show_password"), reveal, { "aria-pressed": false });
  element.classList.add("password");
  input.after(eye);
  return element;
}

/** @param {string} value */
export const usernameField = (value) =>
  field(t("account.username"), { ...VERBATIM, name: "username", autocomplete: "username", value });

/** @param {string} name */
export const newPasswordField = (name) =>
  passwordField(t("account.new_password"), name, "new-password", t("account.password_hint"));

/** It tells a password manager whose password this is. @param {User} user */
export const passwordOwner = ({ username }) =>
  h("input", { hidden: true, autocomplete: "username", value: username });
