// "Forgot your password?", which is also where the admin's one-time link leads.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { field, form } from "../widgets/controls.js";
import { enter } from "./credentials.js";
import { newPasswordField, usernameField, VERBATIM } from "./fields.js";
import { roundsStillUnsent } from "./identity.js";
import { showRecoveryCode } from "./recovery.js";

/** @param {Page} page */
export default function recover({ root, query, fragment, setTitle }) {
  const title = t(fragment ? "account.choose_password" : "account.forgot");
  setTitle(title);
  const [username, here] = [query.get("username") ?? "", session()?.user];
  const codeProps = { ...VERBATIM, name: "code", dir: "ltr", autocapitalize: "characters" };
  const fields = [
    fragment && !username && h("p", null, t("account.recover_guest")),
    here?.guest && h("p", { class: "muted" }, t("account.sign_in_text")),
    here?.username && h("p", { class: "notice" }, t("account.replaces", { name: here.name })),
    usernameField(username),
    !fragment && field(t("account.recovery_code"), codeProps, t("account.recovery_hint")),
    newPasswordField("password"),
    h("p", { class: "muted" }, t("account.password_effect")),
  ];
  const asking = form(
    fields.filter(Boolean),
    t("account.recover"),
    async ({ username, code = fragment, password }) => {
      if (here?.username && (await roundsStillUnsent())) throw t("account.unsent");
      const { user, recovery_code } = await enter("/auth/recover", { username, code, password });
      await navigate("/account", { replace: true });
      showRecoveryCode(user, recovery_code);
    },
  );
  const otherwise = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("account.no_code")),
    h("p", null, t("account.no_code_text", { site: location.host })),
  );
  root.append(
    h(
      "div",
      { class: "page narrow" },
      h("h1", null, title),
      h("div", { class: "panel" }, asking),
      fragment ? null : otherwise,
    ),
  );
}
