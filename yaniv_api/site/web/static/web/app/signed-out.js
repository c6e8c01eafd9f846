// Shown in place of any view once the session has been ended from elsewhere. The address stays.

import { dropCookie } from "../lib/cookie.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate, show } from "../lib/navigation.js";
import { forgetUser, signedOut } from "../lib/session.js";
import { button } from "../widgets/controls.js";
import { emptyState, signInButton } from "../widgets/states.js";
import { mayDiscardUnsent, unsentGames } from "../widgets/unsent.js";
import { findRoute } from "./finding.js";

async function becomeNewcomer() {
  if (!(await mayDiscardUnsent())) return;
  forgetUser();
  await dropCookie();
  // A match's own page is of no use to someone new, but an invitation is.
  await (findRoute(location.pathname)?.id ? navigate("/", { replace: true }) : show());
}

/** @param {Page} page */
export default function signedOutView({ root, setTitle }) {
  setTitle(t("core.signed_out_title"));
  const unsent = unsentGames();
  const notice = emptyState({
    icon: "account",
    title: t("core.signed_out_title"),
    text: t(signedOut()?.guest ? "core.signed_out_guest" : "core.signed_out_text"),
    actions: [signInButton(), button(t("core.be_guest"), becomeNewcomer)],
  });
  const waiting =
    unsent && h("p", { class: "notice" }, t("core.signed_out_unsent", { games: unsent }));
  if (waiting) notice.lastElementChild?.before(waiting);
  root.append(notice);
}
