// A game's address, opened by someone who is not in it.

import { invitationRow } from "../alerts/list.js";
import { pushOffer } from "../alerts/push-offer.js";
import { api } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { app, navigate } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { button, pageBar } from "../widgets/controls.js";
import { emptyState } from "../widgets/states.js";

/** A lobby's address carries its code, so that passing it on invites. @param {Game | null} game */
export function showCodeInAddress(game) {
  const code = game?.status === "waiting" && game.codes.player;
  const fragment = code ? `#${code}` : "";
  if (location.hash !== fragment)
    history.replaceState(history.state, "", location.pathname + fragment);
}

/** @param {string} id */
async function invitationTo(id) {
  if (!session()) return undefined;
  const [{ results }] = await Promise.all([
    api.get("/me/invitations?page_size=100"),
    loadArea("alerts"),
  ]);
  return results.find(({ game_id }) => game_id === id);
}

/** @param {Page} page */
export async function outside({ root, id, fragment, signal, setTitle }) {
  if (fragment) return navigate(`/join#${fragment}`, { replace: true });
  const invitation = await invitationTo(id);
  if (signal.aborted) return;
  setTitle(t("table.join_title"));
  const screen = h("div", { class: "page narrow" }, pageBar("/play", t("table.join_title")));
  root.append(screen);
  if (invitation) {
    const offer = invitationRow(invitation, () => navigate("/play", { replace: true }));
    return screen.append(offer, pushOffer());
  }
  const actions = [
    h("a", { class: "button primary", href: "/join" }, t("table.have_code")),
    h("a", { class: "button", href: "/play" }, t("table.new_game")),
    !session()?.user.username && button(t("table.already_in"), app.signIn, { class: "quiet" }),
  ];
  screen.append(
    emptyState({ icon: "qr", title: t("table.outside"), text: t("table.outside_text"), actions }),
  );
}
