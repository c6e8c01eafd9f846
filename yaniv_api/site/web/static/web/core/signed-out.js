// Shown in place of any view once the session has been ended from elsewhere. The address stays.

import { isUnsent, keptLedgers } from "../score/ledger.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { emptyState, signInButton } from "../ui/states.js";
import { dropCookie } from "./cookie.js";
import { h } from "./dom.js";
import { listOf, t } from "./i18n.js";
import { navigate, show } from "./router.js";
import { findRoute } from "./routes.js";
import { forgetUser, signedOut } from "./session.js";
import { remember, storedKeys } from "./storage.js";

export const unsentLedgers = () => keptLedgers().filter(isUnsent);

export function forgetAllButUnsent() {
  const ids = unsentLedgers().map(({ path }) => path.split("/")[2]);
  for (const key of storedKeys("my.")) {
    if (!ids.some((id) => key.endsWith(id))) remember(key, undefined);
  }
}

const unsentGames = () =>
  unsentLedgers()
    .map(({ sheet }) => sheet.title || listOf(sheet.players.map(({ name }) => name)))
    .join(" · ");

/** Asks, if there is anything to lose. */
export const mayDiscardUnsent = async () =>
  !unsentLedgers().length ||
  confirmed({
    title: t("core.discard_title"),
    text: t("core.discard_text", { games: unsentGames() }),
    action: t("core.discard"),
  });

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
