// Players arriving, leaving, and having their names or starting totals put right.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { asTyped, plain } from "../core/text.js";
import { button, field } from "../ui/controls.js";
import { confirmed, openDialog, openForm } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { playerTag } from "../ui/seats.js";
import { reportFailure, toast } from "../ui/toast.js";

/** @typedef {import("./ledger.js").Ledger} Ledger */

/** @param {Ledger} ledger */
export function addPlayer(ledger) {
  const fields = [
    field(t("core.name"), { name: "name", required: true, autofocus: true }),
    field(
      t("score.starting_total"),
      { name: "starting_total", inputmode: "numeric" },
      t("score.late_total_hint"),
    ),
  ];
  openForm(t("score.add_player"), fields, t("score.add"), ({ name, starting_total }) =>
    ledger.write("post", "/players", {
      name,
      starting_total: plain(starting_total) ? asTyped(plain(starting_total)) : null,
    }),
  );
}

/** @param {Ledger} ledger @param {MatchPlayer} player */
function editPlayer(ledger, { seat, name, starting_total, left_after_round, out, claimed_by }) {
  const { players, rounds, status, role, your_seat } = ledger.sheet;
  const route = /** @type {const} */ (`/players/${seat}`);
  const setLeft = (/** @type {boolean} */ left) => ledger.write("patch", route, { left });
  const leave = async () => {
    await setLeft(true);
    dialog.close();
    toast(t("score.has_left", { name }), {
      action: t("core.undo"),
      onAction: () => setLeft(false).catch(reportFailure),
    });
  };
  const remove = async () => {
    const question = {
      title: t("score.remove_member", { name }),
      text: t("score.remove_player_text"),
      action: t("core.remove"),
    };
    if (await confirmed(question)) await ledger.write("delete", route);
  };
  /** @param {string} label @param {() => Promise<unknown>} action */
  const choice = (label, action) => button(label, () => action().then(() => dialog.close()));
  const removable =
    seat === players.length - 1 &&
    seat > 1 &&
    rounds.every((round) => round.hand_totals[seat] === null);
  const releasable = claimed_by && (role === "owner" || your_seat === seat);
  const fields = [
    field(t("core.name"), { name: "name", value: name, required: true }),
    field(
      t("score.starting_total"),
      { name: "starting_total", value: starting_total, inputmode: "numeric", required: true },
      t("score.starting_total_hint"),
    ),
    h(
      "div",
      { class: "row wrap" },
      left_after_round === null
        ? !out && status === "playing" && choice(t("score.leave"), leave)
        : choice(t("score.unleave"), () => setLeft(false)),
      releasable && choice(t("score.release"), () => ledger.write("delete", `${route}/claim`)),
      removable && choice(t("core.remove"), remove),
    ),
  ];
  const dialog = openForm(name, fields, t("core.save"), (values) =>
    ledger.write("patch", route, values),
  );
}

/** @param {Ledger} ledger */
export function openPlayers(ledger) {
  const rows = ledger.sheet.players.map((player) => {
    const edit = () => {
      dialog.close();
      editPlayer(ledger, player);
    };
    return button([h("span", { class: "grow" }, playerTag(player)), icon("edit")], edit, {
      class: "quiet",
    });
  });
  const dialog = openDialog(t("score.players"), h("div", { class: "list" }, rows));
}
