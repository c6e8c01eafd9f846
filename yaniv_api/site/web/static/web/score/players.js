// Players arriving, leaving, changing seats, and having their names or starting totals put right.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fold, plain, randomId, wholeNumber } from "../lib/text.js";
import { hasPlayed, hasPointsFor } from "../model/provisional.js";
import { isRemovable, LONGEST_NAME, MOST_POINTS, recordOf } from "../model/record.js";
import { button, field } from "../widgets/controls.js";
import { openDialog, openForm } from "../widgets/dialog.js";
import { rosterOf } from "../widgets/group-links.js";
import { icon } from "../widgets/icons.js";
import { atTable, playerTag } from "../widgets/seats.js";
import { sortableList } from "../widgets/sortable.js";
import { toast } from "../widgets/toast.js";
import { check, propose } from "./effects.js";
import { bringBack } from "./returning.js";
import { mayManage } from "./rights.js";
import { release } from "./sharing.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

/** @param {CardPlayer} player */
const hasLeft = ({ out_reason }) => out_reason === "left";

/** @param {string} typed */
export function readName(typed) {
  const name = typed.replace(/\p{Cc}/gu, " ").trim();
  if (!fold(name)) throw t("score.name_empty");
  if ([...name].length > LONGEST_NAME) throw t("score.name_too_long", { most: LONGEST_NAME });
  return name;
}

/**
 * In a group, a name is someone on its roster or a newcomer. Null if the user would not say.
 * @param {Ledger} ledger @param {string} typed @param {string} [renamed] A player's id.
 */
async function whoIs({ sheet }, typed, renamed) {
  const [name, roster] = [readName(typed), await rosterOf(sheet.group)];
  const others = sheet.players.filter((each) => each.id !== renamed && (renamed || !hasLeft(each)));
  return roster ? roster.whoIs(name, others) : { name };
}

/** @param {string} typed */
function readTotal(typed) {
  const total = wholeNumber(typed);
  if (total === null) throw t("score.total_invalid");
  if (total < -MOST_POINTS) throw t("score.total_too_low", { least: -MOST_POINTS });
  return total;
}

/** @param {Ledger} ledger */
async function addPlayer(ledger) {
  const roster = await rosterOf(ledger.sheet.group);
  const input = field(t("core.name"), { name: "name", required: true, autofocus: !roster });
  const fields = [
    roster?.chips(
      ledger.sheet.players.filter((each) => !hasLeft(each)),
      input,
    ),
    input,
    field(
      t("score.starting_total"),
      { name: "total", inputmode: "numeric" },
      t("score.late_total_hint"),
    ),
  ];
  openForm(t("score.add_player"), fields, t("score.add"), async ({ name, total }) => {
    const who = await whoIs(ledger, name);
    if (!who) return false;
    const { players } = ledger.sheet;
    const typed = plain(total) ? readTotal(total) : undefined;
    const highest = Math.max(...players.filter(({ out }) => !out).map((each) => each.total));
    const starting_total = typed ?? highest;
    const leaver = players.find((each) => hasLeft(each) && fold(each.name) === fold(who.name));
    if (leaver) return bringBack(ledger, leaver, hasPlayed(leaver) ? typed : starting_total);
    /** @type {Intent} */
    const intent = {
      type: "join",
      id: randomId(),
      fields: { ...who, starting_total },
    };
    check(ledger, intent);
    ledger.submit(intent);
  });
}

/** @param {string} id @param {PlayerFields} fields @returns {Intent} */
const playerChange = (id, fields) => ({ type: "player", id, fields });

/** @param {Ledger} ledger @param {CardPlayer} player */
async function leave(ledger, { id, name }) {
  const intent = playerChange(id, { left: true });
  // That they are then out goes without saying. That the game ends does not.
  if (ledger.preview(intent).status === "finished") return propose(ledger, intent);
  ledger.submit(intent);
  const onAction = () => ledger.submit(playerChange(id, { left: false }));
  // Once the form has closed, or the toast would go with it.
  setTimeout(() => toast(t("score.has_left", { name }), { action: t("core.undo"), onAction }));
  return true;
}

/** A seat that later rounds are numbered around stays, but is no longer shown or counted. @param {Ledger} ledger @param {CardPlayer} player */
function remove(ledger, { id, name }) {
  const question = {
    title: t("score.remove_member", { name }),
    text: t("score.remove_player_text"),
    action: t("core.remove"),
  };
  const { sheet } = ledger;
  const hidden = playerChange(id, { starting_total: 0, left: true });
  return propose(
    ledger,
    isRemovable(recordOf(sheet), id) ? { type: "remove", id } : hidden,
    question,
  );
}

/** @param {Ledger} ledger @param {CardPlayer} player */
function editPlayer(ledger, player) {
  const { id, seat, name, starting_total, left_after_round, out, claimed_by } = player;
  const { sheet } = ledger;
  /** @param {string} label @param {() => Promise<unknown>} action */
  const choice = (label, action) =>
    button(label, async () => (await action()) !== false && dialog.close());
  const record = recordOf(sheet);
  const canLeave = !out && sheet.status === "playing";
  const removable =
    sheet.players.length > 2 &&
    !record.rounds.some((round) => hasPointsFor(round, id)) &&
    (canLeave || isRemovable(record, id));
  const releasable = claimed_by && (mayManage(sheet) || sheet.your_seat === seat);
  const fields = [
    field(t("core.name"), { name: "name", value: name, required: true }),
    field(
      t("score.starting_total"),
      { name: "total", value: starting_total, inputmode: "numeric", required: true },
      t("score.starting_total_hint"),
    ),
    h(
      "div",
      { class: "row wrap" },
      left_after_round === null
        ? canLeave && choice(t("score.leave"), () => leave(ledger, player))
        : choice(t("score.unleave"), () => propose(ledger, playerChange(id, { left: false }))),
      releasable && choice(t("score.release"), () => release(ledger, id)),
      removable && choice(t("core.remove"), () => remove(ledger, player)),
    ),
  ];
  const dialog = openForm(name, fields, t("core.save"), async (typed) => {
    const who = typed.name === name ? {} : await whoIs(ledger, typed.name, id);
    if (!who) return false;
    const changes = {
      ...who,
      ...(readTotal(typed.total) !== starting_total && { starting_total: readTotal(typed.total) }),
    };
    return Object.keys(changes).length ? propose(ledger, playerChange(id, changes)) : null;
  });
}

/** @param {Ledger} ledger */
export function openPlayers(ledger) {
  const body = h("div");
  /** @param {CardPlayer} player */
  function row(player) {
    const edit = () => {
      dialog.close();
      editPlayer(ledger, player);
    };
    const left = player.left_after_round !== null && h("span", { class: "badge" }, t("core.left"));
    const label = [h("span", { class: "grow" }, playerTag(player)), left, icon("edit")];
    const content = button(label, edit, {
      class: "quiet grow",
      "aria-label": player.name,
      "data-key": `edit-${player.id}`,
    });
    return { id: player.id, name: player.name, content };
  }
  const reseat = (/** @type {string[]} */ seating) =>
    ledger.submit({ type: "card", id: "", fields: { seating } });
  let drawn = "";
  function draw() {
    if (!dialog.isConnected) return ledger.removeEventListener("change", draw);
    const seated = atTable(ledger.sheet);
    // Only for news, since it would take a row from under a finger.
    const news = JSON.stringify(
      seated.map(({ id, name, starting_total, out }) => [id, name, starting_total, out]),
    );
    if (news !== drawn) redraw(body, sortableList(seated.map(row), reseat));
    drawn = news;
  }
  const dialog = openDialog(
    t("score.players"),
    h("p", { class: "muted" }, t("score.seating_hint")),
    body,
    ledger.sheet.status === "playing" &&
      button([icon("plus"), t("score.add_player")], () => {
        dialog.close();
        return addPlayer(ledger);
      }),
  );
  ledger.addEventListener("change", draw);
  draw();
}
