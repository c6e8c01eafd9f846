// Where an invitation leads. It asks only for what it lacks: a code, and a name to sit under.

import { api, Problem, setName } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { chosenName } from "../lib/session.js";
import { button, field, form } from "../widgets/controls.js";
import { nameField } from "../widgets/naming.js";
import { emptyState } from "../widgets/states.js";

const NO_SEAT = ["game_already_started", "table_full", "match_finished"];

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
    try {
      await enter(watching ? "/games/watch" : "/games/join", values.code);
    } catch (error) {
      if (!(error instanceof Problem && NO_SEAT.includes(error.code))) throw error;
      const watch = () => enter("/games/watch", values.code);
      const actions = [
        button(t("table.watch_instead"), watch, { class: "primary" }),
        h("a", { class: "button", href: "/play" }, t("table.new_game")),
      ];
      const text = error.message;
      redraw(root, emptyState({ icon: "eye", title: t("table.no_seat"), text, actions }));
    }
  });

  /** @param {"/games/join" | "/games/watch"} route @param {string} code */
  async function enter(route, code) {
    const { id } = await api.post(route, { code });
    if (!signal.aborted) await navigate(`/games/${id}`, { replace: true });
  }

  root.append(
    h("div", { class: "page narrow" }, h("h1", null, title), h("div", { class: "panel" }, asking)),
  );
  if (fragment && !needsName) asking.requestSubmit();
  else [...asking.querySelectorAll("input")].find(({ value }) => !value)?.focus();
}
