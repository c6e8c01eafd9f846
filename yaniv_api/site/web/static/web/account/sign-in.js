// Signing in on top of any page, which then opens afresh.

import { loadArea } from "../lib/areas.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { signedOut } from "../lib/session.js";
import { segmented } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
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
