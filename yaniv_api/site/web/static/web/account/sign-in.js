// Signing in on top of any page, which then opens afresh.

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { loadArea, show } from "../core/router.js";
import { signedOut } from "../core/session.js";
import { segmented } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { signInForm } from "./credentials.js";
import { codeForm } from "./link.js";

export async function openSignIn() {
  await loadArea("account");
  const [byPassword, byCode] = [signInForm("", show), await codeForm(show)];
  // A guest has no password.
  const first = signedOut()?.guest ? byCode : byPassword;
  const body = h("div", null, first);
  /** @type {[HTMLFormElement, string][]} */
  const ways = [
    [byPassword, t("account.with_password")],
    [byCode, t("account.with_code")],
  ];
  const title = t("account.sign_in");
  openDialog(
    title,
    segmented(title, ways, first, (way) => redraw(body, way)),
    body,
  );
}
