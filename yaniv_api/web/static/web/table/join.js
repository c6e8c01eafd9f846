// Where an invitation leads. It asks only for what it lacks: a code, and a name to sit under.

import { api, setName } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { chosenName } from "../core/session.js";
import { field, form } from "../ui/controls.js";

export const nameField = () =>
  field(t("table.your_name"), {
    name: "name",
    value: chosenName(),
    required: true,
    autocomplete: "nickname",
  });

/** @param {Page} page */
export default function join({ root, fragment, signal, setTitle }) {
  const watching = location.pathname === "/watch";
  const title = t(watching ? "table.watch_title" : "table.join_title");
  const needsName = !watching && !chosenName();
  setTitle(title);
  const code = field(
    t("table.code"),
    { name: "code", value: fragment, required: true, dir: "ltr", autocapitalize: "characters" },
    fragment ? undefined : t("table.code_hint"),
  );
  const asking = form([code, needsName && nameField()], t("table.join"), async (values) => {
    if (needsName) await setName(values.name);
    const { id } = await api.post("/games/join", { code: values.code });
    if (!signal.aborted) await navigate(`/games/${id}`, { replace: true });
  });
  root.append(
    h("div", { class: "page narrow" }, h("h1", null, title), h("div", { class: "panel" }, asking)),
  );
  if (fragment && !needsName) asking.requestSubmit();
  else [...asking.querySelectorAll("input")].find(({ value }) => !value)?.focus();
}
