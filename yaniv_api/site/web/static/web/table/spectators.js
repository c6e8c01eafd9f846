// The host's list of who is watching.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { failure, loading } from "../widgets/states.js";
import { ignoreTapsBriefly } from "./parts.js";

/** @param {import("./live.js").LiveGame} live */
export function openSpectators(live) {
  const body = h("div", { class: "stack" }, loading());

  /** @param {{id: string, name: string}} spectator */
  function row({ id, name }) {
    const remove = async () => {
      await live.write("delete", `/spectators/${id}`);
      await load();
      ignoreTapsBriefly(dialog);
    };
    const label = t("table.remove_player", { name });
    return h("li", null, h("bdi", null, name), iconButton("close", label, remove));
  }

  async function load() {
    const content = await api.get(`${live.path}/spectators`).then(
      ({ results }) => [
        h("ul", { class: "list lobby-seats" }, results.map(row)),
        h("p", { class: "muted" }, t(results.length ? "table.may_return" : "table.no_spectators")),
      ],
      (error) => failure(error, load),
    );
    redraw(body, content);
  }

  const dialog = openDialog(t("table.spectators"), body);
  load();
}
