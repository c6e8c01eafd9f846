// Playing with whoever is about: the open tables, and Quick game.

import { api, Problem, send } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { pause, whileShown } from "../lib/stream.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { withName } from "../widgets/naming.js";
import { tableFacts } from "./menu.js";
import { ICONS, ignoreTapsBriefly, nameOf, redrawOn } from "./parts.js";

const REFRESH_MS = 3000;

/** @param {() => Promise<{id: string}>} sit */
const sitDown = (sit) =>
  withName(t("table.sit"), async () => navigate(`/games/${(await sit()).id}`));

/** @param {OpenTable} table */
function tableRow(table) {
  const { id, title, host, players, seats, your_seat } = table;
  const name = title || t("table.table_of", { name: host });
  const taken = seats
    ? t("table.seats_taken", { count: players.length, seats })
    : t("table.players", { count: players.length });
  const sit = () => sitDown(() => api.post(`/games/${id}/sit`));
  return h(
    "li",
    null,
    h(
      "div",
      { class: "grow" },
      h("b", null, h("bdi", null, name)),
      h("p", null, [taken, listOf(players.map(nameOf))].filter(Boolean).join(" · ")),
      tableFacts(table),
    ),
    your_seat === null
      ? button(t("table.sit"), sit, { "aria-label": t("table.sit_at", { name }), "data-key": id })
      : h("a", { class: "button", href: `/games/${id}`, "data-key": id }, t("table.go_back")),
  );
}

/**
 * Both stay current while the page is in view. Quick game leads the page only if someone is
 * waiting as it opens; otherwise it is in the panel, and `quick` is null.
 * @param {AbortSignal} signal
 */
export async function openTables(signal) {
  const summary = h("small", null, t("table.quick_text"));
  const quick = button(
    [icon(ICONS.bolt), h("span", { class: "grow" }, h("b", null, t("table.quick")), summary)],
    () => sitDown(() => api.post("/games/quick", { hints: false })),
    { class: "quick-game" },
  );
  const [list, note] = [h("ul", { class: "list" }), h("p", { class: "muted" })];
  const heading = h("h2", null, t("table.open_tables"));
  const panel = h("section", { class: "panel open-tables" }, heading, list, note);
  let [etag, othersWait] = ["", false];

  async function refresh() {
    const headers = etag ? { "If-None-Match": etag } : undefined;
    const response = await send("GET", "/games/open", undefined, { headers, signal });
    if (response.status === 304) return;
    const { results } = await response.json();
    othersWait = results.some(({ your_seat }) => your_seat === null);
    etag = response.headers.get("ETag") ?? "";
    const count = results.length;
    redrawOn(list, results, () => {
      if (list.children.length) ignoreTapsBriefly(list);
      return results.map(tableRow);
    });
    note.textContent = count ? "" : t("table.no_open_tables");
    summary.textContent = count ? t("table.tables_open", { count }) : t("table.quick_text");
  }

  /** @param {unknown} error */
  function fail(error) {
    etag = "";
    note.textContent = error instanceof Problem ? error.message : t("core.offline");
  }

  async function follow() {
    while (!signal.aborted) {
      await pause(REFRESH_MS, signal);
      await whileShown(signal, () => refresh().catch(fail));
    }
  }
  async function look() {
    redraw(note, t("core.loading"));
    await refresh().catch(fail);
    follow();
  }
  // Looking takes a token, and a mere visit to the page should make no guest.
  if (session()) await look();
  else redraw(note, button(t("table.see_open_tables"), look, { class: "wide" }));
  if (!othersWait) panel.append(quick);
  return { quick: othersWait ? quick : null, panel };
}
