// A match and a league table, for someone who has only the link.

import { h } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { standingsTable } from "../standings/table.js";
import { verdictOf } from "../standings/words.js";
import { totalsChart } from "../widgets/chart.js";
import { icon } from "../widgets/icons.js";
import { places, roundSheet } from "../widgets/sheet.js";
import { dotted } from "./message.js";
import { factsOf, headlineOf } from "./summary.js";

const SEAT_COLOURS = 16;

/** @param {{over: Child, headline: string, crowned: boolean, facts: string[]}} content */
const banner = ({ over, headline, crowned, facts }) =>
  h(
    "div",
    { class: "felt public-banner" },
    h("p", { class: "row wrap" }, over),
    h("h1", { "aria-live": "polite" }, crowned && icon("crown"), h("span", null, headline)),
    h("p", { class: "public-facts" }, dotted(facts)),
  );

/** @param {Schemas["PublicMatch"]} match */
export function publicMatch(match) {
  const { title, status, played_at, winners, rounds } = match;
  const sheet = /** @type {DrawnSheet} */ (/** @type {unknown} */ ({ ...match, warnings: [] }));
  const live = status !== "finished";
  const top = banner({
    over: [live && h("span", { class: "badge good" }, t("share.live")), h("bdi", null, title)],
    headline: headlineOf({ ...sheet, status }),
    crowned: winners.length > 0,
    facts: [formatDate(played_at), ...factsOf(sheet)],
  });
  return [
    h("div", { class: "stack" }, top, places(sheet)),
    rounds.length > 0 && [
      h("section", { class: "panel stack" }, h("h2", null, t("share.totals")), totalsChart(sheet)),
      h(
        "section",
        { class: "stack public-rounds" },
        h("h2", null, t("core.rounds")),
        roundSheet(sheet, { newestFirst: live }),
      ),
    ],
  ];
}

/** @param {Schemas["PublicGroup"]} group */
function seasonChoice({ seasons, season }) {
  const onchange = () => navigate(location.pathname + (select.value && `?season=${select.value}`));
  const select = h(
    "select",
    { "aria-label": t("share.season"), "data-key": "season", onchange },
    h("option", { value: "" }, t("share.all_time")),
    [...seasons]
      .reverse()
      .map(({ id, name }) => h("option", { value: id, selected: id === season }, name)),
  );
  return select;
}

/** @param {Schemas["PublicGroup"]} group */
export function publicTable(group) {
  const { name, seasons, match_count, has_clear_leader, standings } = group;
  const coloured = standings.map((each, index) => ({ ...each, seat: index % SEAT_COLOURS }));
  return h(
    "div",
    { class: "stack" },
    banner({
      over: h("bdi", null, name),
      headline: standings.length ? verdictOf(standings, has_clear_leader) : t("share.no_matches"),
      crowned: has_clear_leader,
      facts: [t("share.match_count", { count: match_count })],
    }),
    seasons.length > 0 && seasonChoice(group),
    standings.length > 0 && standingsTable(coloured, has_clear_leader),
  );
}
