// Where a scorecard's link leads. Without a code that works, it asks for one.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { keep } from "../model/opening.js";
import { field, form } from "../widgets/controls.js";

/** @param {Page} page */
export default function join({ root, fragment, signal, setTitle }) {
  setTitle(t("score.join_title"));
  const code = field(
    t("score.code"),
    { name: "code", value: fragment, required: true, dir: "ltr", autocapitalize: "characters" },
    t("score.code_hint"),
  );
  const asking = form(code, t("score.join"), async (values) => {
    const ledger = keep(await api.post("/scorecards/join", { code: values.code }));
    if (!signal.aborted) await navigate(ledger.path, { replace: true });
  });
  root.append(
    h(
      "div",
      { class: "page narrow" },
      h("h1", null, t("score.join_title")),
      h("div", { class: "panel" }, asking),
    ),
  );
  if (fragment) asking.requestSubmit();
}
