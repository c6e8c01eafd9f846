// Signing up, signing in, and changing a password.

import { api } from "../lib/api.js";
import { recoverSession } from "../lib/cookie.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chosenName, forgetUser, session, signedOut } from "../lib/session.js";
import { form, segmented } from "../widgets/controls.js";
import { openForm } from "../widgets/dialog.js";
import { toast } from "../widgets/toast.js";
import { mayDiscardUnsent } from "../widgets/unsent.js";
import { newPasswordField, passwordField, passwordOwner, usernameField } from "./fields.js";
import { admit } from "./identity.js";
import { showRecoveryCode } from "./recovery.js";

/**
 * A guest's games go with them. Another account is signed out.
 * @param {"/auth/register" | "/auth/login" | "/auth/recover"} path
 * @param {Schemas["RegisterRequest"] | Schemas["RecoveryRequest"]} body
 */
export async function enter(path, body) {
  await recoverSession();
  const last = session()?.user;
  const answer = await api.post(path, body, { anonymous: true });
  const { token, user } = answer;
  const replaced = last?.username && last.id !== user.id;
  // Signing up leaves the guest's token alive, where it would be listed as one more device.
  if (replaced || (last && path === "/auth/register"))
    await api.post("/auth/logout").catch(() => {});
  if (replaced) forgetUser();
  await admit({ token, user });
  toast(t("account.signed_in_as", { name: user.name }));
  return /** @type {Schemas["Account"]} */ (answer);
}

/** @param {string} username @param {string} password */
async function signUp(username, password) {
  // Asked first, since a new account cannot be whoever was signed out.
  if (signedOut()) {
    if (!(await mayDiscardUnsent())) throw t("account.unsent_kept");
    forgetUser();
  }
  return enter("/auth/register", { username, password, name: chosenName() || username });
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
    ({ username, password }) =>
      signUp(username, password).then(async ({ user, recovery_code }) => {
        await onDone();
        showRecoveryCode(user, recovery_code);
      }),
  );

/** @param {Event} event */
function carryUsername(event) {
  const link = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  const username = link.closest("form")?.querySelector("input")?.value;
  link.search = username ? String(new URLSearchParams({ username })) : "";
}

/** @param {string} username @param {() => unknown} onDone */
export const signInForm = (username, onDone) =>
  form(
    [
      session() && h("p", { class: "muted" }, t("account.sign_in_text")),
      usernameField(username),
      passwordField(t("account.password"), "password", "current-password"),
      h(
        "a",
        { class: "account-forgot", href: "/recover", onclick: carryUsername },
        t("account.forgot"),
      ),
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
export function changePassword(user, onDone) {
  const fields = [
    passwordOwner(user),
    passwordField(t("account.current_password"), "current_password", "current-password"),
    newPasswordField("new_password"),
    h("p", { class: "muted" }, t("account.password_effect")),
    user.has_recovery_code && h("p", { class: "muted" }, t("account.recovery_stays")),
  ];
  const dialog = openForm(t("account.change_password"), fields, t("core.save"), async (values) => {
    const { current_password, new_password } = values;
    await api.post("/me/password", { current_password, new_password });
    dialog.close();
    toast(t("account.password_changed"));
    onDone();
  });
}
