// Where a group's link leads.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { addressOf, keep } from "../model/groups.js";
import { field, form, pageBar } from "../widgets/controls.js";

/** @param {Page} page */
export default function join({ root, fragment, signal, setTitle }) {
  setTitle(t("groups.join_title"));
  const code = field(
    t("groups.code"),
    { name: "code", value: fragment, required: true, dir: "ltr", autocapitalize: "characters" },
    fragment ? undefined : t("groups.code_hint"),
  );
  const asking = form(code, t("groups.join"), async (typed) => {
    // The whole link is as good as its code.
    const group = keep(await api.post("/groups/join", { code: typed.code.replace(/.*#/, "") }));
    if (!signal.aborted)
      await navigate(addressOf(group, group.your_person ? "" : "me"), { replace: true });
  });
  const bar = pageBar("/groups", t("groups.join_title"));
  root.append(
    h("div", { class: "page narrow group-page" }, bar, h("div", { class: "panel" }, asking)),
  );
  if (fragment) asking.requestSubmit();
}
