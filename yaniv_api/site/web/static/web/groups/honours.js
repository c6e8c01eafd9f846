// Past champions, and records.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf } from "../model/groups.js";
import { icon } from "../widgets/icons.js";
import { personTag } from "../widgets/people.js";
import { rowList, section } from "./frame.js";

const RECORDS = /** @type {const} */ ([
  "longest_streak",
  "most_assafs",
  "most_assafs_in_a_match",
  "best_comeback",
]);

/** @param {string} href @param {Child} what @param {Child} who @param {Child} figure */
const honour = (href, what, who, figure) =>
  h(
    "a",
    { class: "button quiet group-honour", href },
    h("span", { class: "grow" }, h("small", { class: "muted" }, what), " ", who),
    " ",
    figure,
  );

/** @param {Group} group @param {Schemas["PastSeason"][]} seasons */
export function champions(group, seasons) {
  const rows = seasons.flatMap(({ season, champions }) =>
    champions.length
      ? honour(
          addressOf(group, "", { season: season.id }),
          h("bdi", null, season.name),
          champions.map((each) => personTag(group, each)),
          icon("crown"),
        )
      : [],
  );
  return rows.length > 0 && section(t("groups.champions"), rowList(rows));
}

/** @param {Group} group @param {Schemas["GroupRecords"]} best */
export function records(group, best) {
  const rows = RECORDS.flatMap((name) => {
    const record = best[name];
    if (!record) return [];
    const figure = h("b", null, record.value);
    return honour(
      `/matches/${record.match_id}`,
      t(`groups.record.${name}`),
      personTag(group, record),
      figure,
    );
  });
  return rows.length > 0 && section(t("groups.records"), rowList(rows));
}
