// The totals, large enough to read across a table.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";
import { playerTag } from "../ui/seats.js";

/** @param {Scorecard} sheet @param {SheetPlayer} player */
function distances({ rules: { limit }, reductions_in_force }, { total }) {
  const share = (/** @type {number} */ points) => `${(100 * Math.max(0, points)) / limit}%`;
  const next = reductions_in_force.find(({ at }) => at > total);
  const halves = next?.to === Math.floor((next?.at ?? 0) / 2);
  const notches = reductions_in_force
    .filter(({ at }) => at < limit)
    .map(({ at }) => h("i", { style: { "--at": share(at) } }));
  return [
    h("span", { class: "meter", style: { "--at": share(total) } }, notches),
    h(
      "span",
      { class: "tile-distances" },
      h(
        "span",
        { class: total >= 0.8 * limit && "error" },
        t("score.to_limit", { points: limit - total }),
      ),
      " ",
      next &&
        h(
          "span",
          null,
          t(halves ? "score.to_halving" : "score.to_reduction", { points: next.at - total }),
        ),
    ),
  ];
}

/** @param {Scorecard} sheet @param {SheetPlayer} player @param {(() => unknown) | null} onTap */
function tile(sheet, player, onTap) {
  const { seat, total, out, out_reason, place } = player;
  const last = sheet.rounds.at(-1);
  const result = last?.hand_totals[seat] === null ? null : last?.results[seat];
  const leads = place === 1 && sheet.players.some((other) => other.place > 1);
  return h(
    onTap ? "button" : "div",
    {
      class: ["tile", out && "out", leads && "leads", last?.provisional && "provisional"],
      "data-seat": seat,
      "data-key": `tile-${seat}`,
      onclick: onTap,
    },
    h(
      "span",
      { class: "tile-name" },
      playerTag(player),
      seat === sheet.your_seat && h("span", { class: "badge" }, t("score.you")),
      leads &&
        h(
          "span",
          { class: "tile-crown" },
          icon("crown"),
          h("span", { class: "visually-hidden" }, t("score.leader")),
        ),
    ),
    h(
      "span",
      { class: "tile-score" },
      h("b", { class: "tile-total", dir: "ltr" }, total),
      " ",
      out
        ? h("span", { class: "badge bad" }, t(out_reason === "left" ? "core.left" : "core.out"))
        : result &&
            h(
              "span",
              { class: ["tile-points", result.reduction && "badge good"], dir: "ltr" },
              result.reduction
                ? `${result.reduction.at}→${result.reduction.to}`
                : `+${result.points}`,
            ),
    ),
    !out && distances(sheet, player),
  );
}

/** @param {Scorecard} sheet @param {(player: SheetPlayer) => (() => unknown) | null} actionFor */
export const board = (sheet, actionFor) =>
  h(
    "div",
    { class: "board" },
    sheet.players.map((player) => tile(sheet, player, actionFor(player))),
  );
