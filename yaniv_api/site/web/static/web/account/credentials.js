// Signing up, signing in, and changing a password.

import { api } from "../lib/api.js";
import { recoverSession } from "../lib/cookie.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chosenName, forgetUser, session, signedOut } from "../lib/session.js";
import { field, form, iconButton, segmented } from "../widgets/controls.js";
import { openForm } from "../widgets/dialog.js";
import { toast } from "../widgets/toast.js";
import { mayDiscardUnsent } from "../widgets/unsent.js";
import { admit } from "./identity.js";

const VERBATIM = { required: true, autocapitalize: "none", spellcheck: "false" };

/** It can be shown, which on a phone beats typing it twice. @param {string} label @param {string} name @param {string} autocomplete @param {string} [hint] */
function passwordField(label, name, autocomplete, hint) {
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
const usernameField = (value) =>
  field(t("account.username"), { ...VERBATIM, name: "username", autocomplete: "username", value });

/** @param {"/auth/register" | "/auth/login"} path @param {Schemas["RegisterRequest"]} body */
async function enter(path, body) {
  await recoverSession();
  const guest = session();
  const { token, user } = await api.post(path, body, { anonymous: true });
  // Signing up leaves the guest's token alive, where it would be listed as one more device.
  if (guest && path === "/auth/register") await api.post("/auth/logout").catch(() => {});
  await admit({ token, user });
  toast(t("account.signed_in_as", { name: user.name }));
}

/** @param {string} username @param {string} password */
async function signUp(username, password) {
  // Asked first, since a new account cannot be whoever was signed out.
  if (signedOut()) {
    if (!(await mayDiscardUnsent())) throw t("account.unsent_kept");
    forgetUser();
  }
  await enter("/auth/register", { username, password, name: chosenName() || username });
}

/** @param {string} username @param {() => unknown} onDone */
const signUpForm = (username, onDone) =>
  form(
    [
      h("p", { class: "muted" }, t("account.sign_up_text")),
      usernameField(username),
      passwordField(t("account.password"), "password", "new-password", t("account.password_hint")),
    ],
    t("account.sign_up"),
    ({ username, password }) => signUp(username, password).then(onDone),
  );

/** @param {string} username @param {() => unknown} onDone */
export const signInForm = (username, onDone) =>
  form(
    [
      session() && h("p", { class: "muted" }, t("account.sign_in_text")),
      usernameField(username),
      passwordField(t("account.password"), "password", "current-password"),
    ],
    t("account.sign_in"),
    ({ username, password }) => enter("/auth/login", { username, password }).then(onDone),
  );

/** @param {boolean} returning Start on signing in. @param {() => unknown} onDone */
export function entrance(returning, onDone) {
  const body = h("div");
  /** @param {typeof signUpForm} makeForm */
  const draw = (makeForm) =>
    redraw(body, makeForm(body.querySelector("input")?.value ?? "", onDone));
  /** @type {[typeof signUpForm, string][]} */
  const choices = [
    [signUpForm, t("account.new_here")],
    [signInForm, t("account.returning")],
  ];
  const first = returning ? signInForm : signUpForm;
  draw(first);
  return h(
    "div",
    { class: "panel stack" },
    segmented(t("core.tab.account"), choices, first, draw),
    body,
  );
}

/** @param {User} user @param {() => unknown} onDone */
export function changePassword({ username }, onDone) {
  const fields = [
    // It tells a password manager whose password this is.
    h("input", { hidden: true, autocomplete: "username", value: username }),
    passwordField(t("account.current_password"), "current_password", "current-password"),
    passwordField(
      t("account.new_password"),
      "new_password",
      "new-password",
      t("account.password_hint"),
    ),
    h("p", { class: "muted" }, t("account.password_effect")),
  ];
  const dialog = openForm(t("account.change_password"), fields, t("core.save"), async (values) => {
    const { current_password, new_password } = values;
    await api.post("/me/password", { current_password, new_password });
    dialog.close();
    toast(t("account.password_changed"));
    onDone();
  });
}
