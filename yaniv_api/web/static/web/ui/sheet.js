// The round-by-round sheet and the final places.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "./icons.js";
import { playerTag } from "./seats.js";
import { wasOut } from "./verdict.js";

/** @param {ScoredRound} round @param {Result} result */
function cell(round, result) {
  const { seat, points, reduction, bonus, total, out } = result;
  const hand = round.hand_totals[seat] ?? null;
  if (hand === null)
    return h(
      "td",
      { class: "muted" },
      round.sat_out.includes(seat) && h("small", null, t("core.sat_out")),
    );
  if (wasOut(round, result))
    return h("td", { class: "muted" }, h("s", null, hand), h("small", null, t("core.not_counted")));
  const call = seat === round.caller && (round.assaf ? "assaf" : "yaniv");
  return h(
    "td",
    { class: [call, reduction && "reduced", out && "out"] },
    h("b", { dir: "ltr" }, reduction && [h("s", null, reduction.at), " "], total),
    h(
      "small",
      null,
      call && [t(`core.${call}`), " "],
      call !== "yaniv" && h("span", { dir: "ltr" }, `+${points}`),
      bonus > 0 && h("span", { dir: "ltr" }, `−${bonus}`),
      out && [" ", t("core.out")],
    ),
  );
}

/** @param {Event} event */
function seatUnder({ target }) {
  const tapped = target instanceof Element ? target.closest("td") : null;
  return tapped ? tapped.cellIndex - 1 : undefined;
}

/**
 * Running totals, a row a round, with the server's warnings.
 * @param {Sheet} sheet
 * @param {{onRound?: (round: ScoredRound, seat?: number) => void, newestFirst?: boolean}} [options]
 */
export function roundSheet({ players, rounds, warnings }, { onRound, newestFirst } = {}) {
  const rows = rounds.map((/** @type {ScoredRound} */ round) => {
    const { number, provisional } = round;
    const label = t(provisional ? "core.round_provisional" : "core.round", { number });
    const opener =
      onRound && h("button", { "aria-label": label, "data-key": `round-${number}` }, number);
    return h(
      "tr",
      {
        class: [onRound && "tappable", provisional && "provisional"],
        onclick: onRound && ((/** @type {Event} */ event) => onRound(round, seatUnder(event))),
      },
      h("th", { scope: "row" }, opener ?? number),
      round.results.map((result) => cell(round, result)),
    );
  });
  if (players.some((player) => player.starting_total)) {
    const totals = players.map((player) =>
      h("td", { class: "muted" }, h("span", { dir: "ltr" }, player.starting_total)),
    );
    rows.unshift(
      h("tr", null, h("th", { scope: "row" }, h("small", null, t("core.start"))), totals),
    );
  }
  const corner = h(
    "th",
    { scope: "col" },
    h("span", { class: "visually-hidden" }, t("core.rounds")),
  );
  const table = h(
    "table",
    { style: { "--seats": players.length } },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        corner,
        players.map((each) => h("th", { scope: "col" }, playerTag(each))),
      ),
    ),
    h("tbody", null, newestFirst ? rows.reverse() : rows),
  );
  return h(
    "div",
    { class: "stack" },
    warnings.length > 0 &&
      h(
        "ul",
        { class: "notice" },
        warnings.map(({ detail }) => h("li", null, detail)),
      ),
    h(
      "div",
      {
        class: "sheet",
        tabindex: 0,
        role: "group",
        "aria-label": t("core.rounds"),
        "data-key": "sheet",
      },
      table,
    ),
  );
}

/** @param {{players: (Seated & Pick<SheetPlayer, "place" | "total" | "out_reason">)[], winners: number[]}} sheet */
export function places({ players, winners }) {
  const rows = [...players]
    .sort((a, b) => a.place - b.place)
    .map((player) => {
      const won = winners.includes(player.seat);
      return h(
        "li",
        { class: won && "won" },
        h("span", { class: "place" }, player.place),
        playerTag(player),
        won && h("span", { class: "badge gold" }, icon("crown"), t("core.winner")),
        !won &&
          player.out_reason &&
          h("span", { class: "badge" }, t(player.out_reason === "left" ? "core.left" : "core.out")),
        h("b", null, h("span", { dir: "ltr" }, player.total)),
      );
    });
  return h("ol", { class: "places", "aria-label": t("core.places") }, rows);
}
