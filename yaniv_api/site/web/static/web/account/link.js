// Where the one-time link from another phone leads. Without a code that works, it asks for one.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { app, navigate } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { field, form } from "../widgets/controls.js";
import { toast } from "../widgets/toast.js";
import { isInUse, roundsStillUnsent, switchTo } from "./identity.js";

/** Only ever one of these pages, whatever the link says. @param {string | null} next */
const destination = (next) => (next && app.hasPage(next.split(/[?#]/)[0]) ? next : "/history");

/** Whom a code would replace, if that matters. */
const replaced = async () => (await isInUse()) && session()?.user;

/** @param {User | undefined | false} user Whom it replaces. @param {string} code @param {() => unknown} onDone */
function askForCode(user, code, onDone) {
  const fields = [
    user &&
      h(
        "p",
        { class: "notice" },
        t(user.guest ? "account.replaces_guest" : "account.replaces", { name: user.name }),
      ),
    field(
      t("account.code"),
      { name: "code", value: code, required: true, dir: "ltr", autocapitalize: "characters" },
      t("account.code_hint"),
    ),
  ];
  return form(fields, t("account.use_code"), async (values) => {
    if (session() && (await roundsStillUnsent())) throw t("account.unsent");
    const next = await api.post("/auth/link", { code: values.code }, { anonymous: true });
    await switchTo(next);
    await onDone();
    toast(t("account.signed_in_as", { name: next.user.name }));
  });
}

/** @param {() => unknown} onDone */
export const codeForm = async (onDone) => askForCode(await replaced(), "", onDone);

/** @param {Page} page */
export default async function link({ root, query, fragment, signal, setTitle }) {
  setTitle(t("account.link_title"));
  const user = await replaced();
  const goOn = () => signal.aborted || navigate(destination(query.get("next")), { replace: true });
  const asking = askForCode(user, fragment, goOn);
  root.append(
    h(
      "div",
      { class: "page narrow" },
      h("h1", null, t("account.link_title")),
      h("div", { class: "panel" }, asking),
    ),
  );
  // A link alone never replaces someone: they are asked first.
  if (fragment && !user && !signal.aborted) asking.requestSubmit();
}
