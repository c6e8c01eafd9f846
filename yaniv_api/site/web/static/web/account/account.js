// Who you are, and what else can act as you.

import { api, setName } from "../lib/api.js";
import { dropCookie } from "../lib/cookie.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/navigation.js";
import { chosenName, forgetUser, session, signedOut } from "../lib/session.js";
import { button, field, iconButton } from "../widgets/controls.js";
import { confirmed, openForm } from "../widgets/dialog.js";
import { seatToken } from "../widgets/seats.js";
import { reportFailure, toast } from "../widgets/toast.js";
import { changePassword, entrance } from "./credentials.js";
import { guestsSetAside, refreshUser, roundsStillUnsent, switchTo } from "./identity.js";
import { invitationSettings } from "./invitations.js";
import { makeRecoveryCode, recoveryOffer } from "./recovery.js";
import { devices, linkPhone, listTokens, programs } from "./tokens.js";

/** @param {() => unknown} onChange */
function rename(onChange) {
  const props = { name: "name", value: chosenName(), required: true, autofocus: true };
  const name = field(t("core.name"), props, t("account.name_hint"));
  openForm(t("account.change_name"), name, t("core.save"), (values) =>
    setName(values.name).then(onChange),
  );
}

/** @param {User | undefined} user @param {() => unknown} onChange */
function profile(user, onChange) {
  if (!user)
    return h(
      "div",
      { class: "felt account-profile" },
      h("div", null, h("h1", null, t("core.tab.account")), h("p", null, t("account.optional"))),
    );
  return h(
    "div",
    { class: "felt account-profile" },
    seatToken({ seat: 0, name: user.name }),
    h(
      "div",
      { class: "grow" },
      h("h1", null, h("bdi", null, user.name)),
      h(
        "p",
        null,
        user.username ? t("account.username_is", { name: user.username }) : t("core.keep_text"),
      ),
    ),
    iconButton("edit", t("account.change_name"), () => rename(onChange), { "data-key": "name" }),
  );
}

/** @param {import("./identity.js").Session} guest */
function setAsideNotice(guest) {
  const switchBack = async () => {
    if (session() && (await roundsStillUnsent())) throw t("account.unsent");
    await switchTo(guest);
    await show();
  };
  return h(
    "div",
    { class: "notice row" },
    h("p", { class: "grow" }, t("account.set_aside", { name: guest.user.name })),
    button(t("account.switch_back"), switchBack),
  );
}

/** What it would take to get back, if that is more than a known password or another phone. */
async function wayBack() {
  await refreshUser();
  const user = session()?.user;
  const isLast = !(await listTokens()).some(({ name, current }) => !name && !current);
  if (user?.guest) return t(isLast ? "account.guest_sign_out" : "account.guest_other_phone");
  if (!user?.username || !isLast) return "";
  const words = user.has_recovery_code ? "account.last_phone" : "account.last_phone_no_code";
  return t(words, { name: user.username });
}

async function signOut() {
  const losses = [await wayBack(), (await roundsStillUnsent()) && t("account.unsent_lost")].filter(
    Boolean,
  );
  const question = { title: t("account.sign_out_title"), action: t("account.sign_out") };
  if (losses.length && !(await confirmed({ ...question, text: losses.join(" ") }))) return;
  // A token that was revoked meanwhile needs no signing out.
  await api.post("/auth/logout").catch((error) => session() && Promise.reject(error));
  await leave(t("account.signed_out"));
}

async function deleteAccount() {
  const losses = [
    t("account.delete_text"),
    (await roundsStillUnsent()) && t("account.unsent_lost"),
  ];
  const [title, text] = [t("account.delete_title"), losses.filter(Boolean).join(" ")];
  const details = (await api.get("/me/deletion")).groups.map(({ name, heir }) =>
    h(
      "p",
      { class: "notice" },
      heir
        ? t(`account.group_passes.${heir.role}`, { group: name, name: heir.name })
        : t("account.group_goes", { group: name }),
    ),
  );
  if (!(await confirmed({ title, text, details, action: t("account.delete_for_good") }))) return;
  await api.delete("/me");
  await leave(t("account.deleted"));
}

/** @param {string} farewell */
async function leave(farewell) {
  forgetUser();
  await dropCookie();
  await show();
  toast(farewell);
}

/** @param {User} user @param {() => unknown} onChange */
const security = (user, onChange) =>
  h(
    "div",
    { class: "panel list account-menu" },
    !user.guest &&
      button(t("account.change_password"), () => changePassword(user, onChange), {
        class: "quiet",
        "data-key": "password",
      }),
    user.has_recovery_code &&
      button(t("account.recovery_new"), () => makeRecoveryCode(user, onChange), {
        class: "quiet",
        "data-key": "recovery",
      }),
    button(t("account.sign_out"), signOut, { class: "quiet" }),
    button(t(user.guest ? "account.delete_guest" : "account.delete"), deleteAccount, {
      class: "quiet danger",
    }),
  );

/** @param {Page} page */
export default async function account({ root, fragment, signal, setTitle }) {
  setTitle(t("core.tab.account"));
  // Made once, so that what is typed in it outlasts a redraw.
  const forms = entrance(fragment === "sign-in" || Boolean(signedOut()), show);

  async function draw() {
    await refreshUser();
    const onChange = () => draw().catch(reportFailure);
    const user = session()?.user;
    const [tokens, invitations] = await Promise.all([listTokens(), invitationSettings(onChange)]);
    const own = [
      profile(user, onChange),
      signedOut() && h("p", { class: "notice" }, t("core.signed_out_title")),
      user && recoveryOffer(user, onChange),
      guestsSetAside().map(setAsideNotice),
      !user?.username && forms,
      invitations,
    ];
    redraw(
      root,
      h(
        "div",
        { class: "page account" },
        h("div", { class: "stack" }, own),
        h("div", { class: "stack" }, devices(tokens, onChange), user && programs(tokens, onChange)),
        user && security(user, onChange),
      ),
    );
  }

  await draw();
  if (fragment === "phone" && session() && !signal.aborted) {
    history.replaceState(history.state, "", location.pathname);
    await linkPhone(() => draw().catch(reportFailure));
  }
}
