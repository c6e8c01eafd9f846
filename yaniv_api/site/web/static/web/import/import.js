// Bringing in a score sheet: choose it, check what was understood, and store it.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { choosing } from "./choosing.js";
import { Draft } from "./draft.js";
import { finished } from "./finished.js";
import { previewing } from "./previewing.js";

/** @param {Page} page */
export default async function importSheet({ root, query, signal, setTitle }) {
  setTitle(t("import.title"));
  const group = query.get("group") ?? "";
  /** @param {Record<string, string>} step */
  const address = (step) => {
    const search = String(new URLSearchParams({ ...(group && { group }), ...step }));
    return search ? `/import?${search}` : "/import";
  };
  const [start, check] = [address({}), address({ step: "check" })];
  const draft = query.has("step") && Draft.current;

  /** @param {Draft} chosen */
  function open(chosen) {
    chosen.choose("group", group);
    Draft.current = chosen;
    return navigate(check);
  }

  if (!draft) {
    // A reload has lost the file.
    if (query.has("step")) history.replaceState(history.state, "", start);
    root.append(choosing(open, group, signal));
  } else if (draft.stored) {
    root.append(h("div", { class: "page narrow" }, finished(draft, draft.stored, start)));
  } else {
    root.append(previewing(draft, start, signal));
  }
}
