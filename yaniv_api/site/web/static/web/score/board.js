// The totals, large enough to read across a table.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../widgets/icons.js";
import { atTable, playerTag } from "../widgets/seats.js";
import { signed } from "../widgets/verdict.js";

const MOST_IN_ONE_COLUMN = 3;

/** @param {Card} sheet @param {SheetPlayer} player */
function distances({ rules: { limit, ending }, reductions_in_force, players }, { total }) {
  const full = ending === "open" ? Math.max(limit, ...players.map((each) => each.total)) : limit;
  const share = (/** @type {number} */ points) => `${(100 * Math.max(0, points)) / full}%`;
  // One at the limit itself is as far away as the limit, which is said already.
  const next = reductions_in_force.find(
    ({ at }) => at > total && (at < limit || ending === "open"),
  );
  const halves = next?.to === Math.floor((next?.at ?? 0) / 2);
  const notches = reductions_in_force
    .filter(({ at }) => at < full)
    .map(({ at }) => h("i", { style: { "--at": share(at) } }));
  return [
    h("span", { class: "meter", style: { "--at": share(total) } }, notches),
    h(
      "span",
      { class: "tile-distances" },
      ending !== "open" &&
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

/** What the last round did to a total. @param {ScoredRound | undefined} round @param {SheetPlayer} player */
function change(round, { seat, out, out_reason }) {
  if (out) {
    const words = out_reason === "left" ? t("core.left") : t("core.out");
    return h("span", { class: "tile-fate badge bad" }, words);
  }
  if (!round) return null;
  const { points, reduction, bonus, adjustment = 0 } = round.results[seat];
  if (round.hand_totals[seat] === null && !adjustment) return null;
  const net = points - bonus + adjustment;
  const caught = round.assaf && round.caller === seat;
  return h(
    "span",
    {
      class: ["tile-points", reduction || net < 0 ? "good" : (caught || adjustment > 0) && "bad"],
      dir: "ltr",
    },
    reduction ? `${reduction.at}→${reduction.to}` : signed(net),
  );
}

/** @param {Card} sheet @param {SheetPlayer} player @param {(() => unknown) | null} onTap */
function tile(sheet, player, onTap) {
  const { seat, total, out, place } = player;
  const last = sheet.rounds.at(-1);
  const leads = place === 1 && sheet.players.some((other) => other.place > 1 && !other.out);
  const face = h(
    "span",
    { class: "tile-face", style: { "--digits": Math.max(2, String(total).length) } },
    h(
      "span",
      { class: "tile-name" },
      playerTag(player),
      seat === sheet.your_seat && h("span", { class: "badge" }, t("score.you")),
    ),
    h("b", { class: "tile-total", dir: "ltr" }, total),
    change(last, player),
    !out && distances(sheet, player),
  );
  return h(
    onTap ? "button" : "div",
    {
      class: ["tile", out && "out", leads && "leads", sheet.provisional && "provisional"],
      "data-seat": seat,
      "data-key": `tile-${seat}`,
      onclick: onTap,
    },
    face,
    leads &&
      h(
        "span",
        { class: "tile-crown", role: "img", "aria-label": t("score.leader") },
        icon("crown"),
      ),
  );
}

/**
 * @param {Card} sheet @param {(player: CardPlayer) => (() => unknown) | null} actionFor
 * @param {Child} [extra] It goes below, or in the gap that an odd number of tiles leaves.
 */
export function board(sheet, actionFor, extra) {
  const tiles = atTable(sheet).map((player) => tile(sheet, player, actionFor(player)));
  const gap = tiles.length > MOST_IN_ONE_COLUMN && tiles.length % 2 === 1;
  const props = { class: ["board", tiles.length > MOST_IN_ONE_COLUMN && "paired"] };
  return gap ? h("div", props, tiles, extra) : [h("div", props, tiles), extra];
}
