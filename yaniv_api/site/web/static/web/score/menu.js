// Everything about a scorecard that is not a round.

import { api, offline } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { navigate, show } from "../lib/navigation.js";
import { standalone } from "../lib/place.js";
import { session } from "../lib/session.js";
import { localTime } from "../lib/text.js";
import { isOnServer } from "../model/ledger.js";
import { forgetForGood } from "../model/opening.js";
import { shareResult, withLink } from "../share/button.js";
import { button, field, more } from "../widgets/controls.js";
import { confirmed, openDialog, openForm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { languageSwitch } from "../widgets/language.js";
import { addLine } from "./adjustments.js";
import { correctRules } from "./house-rules.js";
import { openPlayers } from "./players.js";
import { mayEdit } from "./rights.js";
import { release } from "./sharing.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

/**
 * Its messages first: they can be asked for again after a failure, and a module cannot.
 * @template Module @param {string} area @param {() => Promise<Module>} load
 */
const lazily = (area, load) => loadMessages(area).then(load, () => Promise.reject(offline()));

/** @param {Ledger} ledger */
function editDetails(ledger) {
  const { title, note, played_at } = ledger.sheet;
  const local = localTime(new Date(played_at));
  const fields = [
    field(t("score.title"), { name: "title", value: title, maxlength: 100 }),
    field(t("score.note"), {
      name: "note",
      value: note,
      multiline: true,
      rows: 3,
      maxlength: 2000,
    }),
    field(t("score.date"), {
      name: "played_at",
      value: local,
      type: "datetime-local",
      min: "1900-01-02T00:00",
      max: "2999-12-30T00:00",
      required: true,
    }),
  ];
  openForm(t("score.details"), fields, t("core.save"), (typed) => {
    const changes = {
      ...(typed.title !== title && { title: typed.title.trim() }),
      ...(typed.note !== note.replace(/\r\n?/g, "\n") && { note: typed.note.trim() }),
      ...(typed.played_at !== local && { played_at: new Date(typed.played_at).toJSON() }),
    };
    if (Object.keys(changes).length) ledger.submit({ type: "card", id: "", fields: changes });
  });
}

/** @param {Ledger} ledger */
async function changeStake(ledger) {
  const { editStake } = await lazily("stakes", () => import("../stakes/form.js"));
  await editStake(ledger.sheet.stake, (stake) =>
    ledger.submit({ type: "card", id: "", fields: { stake } }),
  );
}

/** @param {Ledger} ledger */
async function finishEarly(ledger) {
  const question = {
    title: t("score.finish"),
    text: t("score.finish_text"),
    action: t("score.finish"),
  };
  if (await confirmed(question)) ledger.submit({ type: "card", id: "", fields: { stopped: true } });
}

/** The owner deletes it; anyone else only takes themselves off it. @param {Ledger} ledger */
async function letGo(ledger) {
  const { id, sheet } = ledger;
  if (!isOnServer(ledger)) {
    const [title, text] = [t("score.delete_card"), t("score.delete_card_text")];
    return confirmed({ title, text, action: t("score.delete") });
  }
  if (sheet.role === "owner") {
    return (await lazily("history", () => import("../history/removal.js"))).removeMatch(id);
  }
  const [title, text] = [t("score.leave_card"), t("score.leave_card_text")];
  if (!(await confirmed({ title, text, action: t("core.remove") }))) return false;
  await api.delete(`${ledger.path}/members/${session()?.user.id ?? ""}`);
  return true;
}

/** @param {Ledger} ledger */
async function discard(ledger) {
  const unknown = !isOnServer(ledger);
  if (!(await letGo(ledger))) return;
  // The server may have heard of it while the question was open.
  if (unknown && isOnServer(ledger)) await api.delete(ledger.path);
  forgetForGood(ledger);
  await navigate("/", { replace: true });
}

/** There can be no link to what the server has yet to hear of. @param {Ledger} ledger */
export const resultOf = (ledger) =>
  isOnServer(ledger) ? withLink(ledger.sheet) : { match: ledger.sheet };

/** @param {Ledger} ledger */
export function openMenu(ledger) {
  const { role, status, your_seat, players, members } = ledger.sheet;
  // Someone who sees it only through its group has nothing to take themselves off.
  const isMine = role === "owner" || members.some(({ id }) => id === session()?.user.id);
  /** @param {string} name @param {string} label @param {(ledger: Ledger) => unknown} action */
  const item = (name, label, action) => {
    const choose = () => {
      dialog.close();
      return action(ledger);
    };
    return button([icon(name), label], choose, { class: ["quiet", name === "trash" && "danger"] });
  };
  /** @param {string} name @param {string} label @param {string} href */
  const link = (name, label, href) => h("a", { class: "button quiet", href }, icon(name), label);
  const [playing, edits] = [status === "playing", mayEdit(ledger.sheet)];
  const usual = [
    edits && item("account", t("score.players"), openPlayers),
    edits && playing && item("adjust", t("score.adjust"), addLine),
    edits && item("sliders", t("core.house_rules"), correctRules),
    playing && item("share", t("score.share_so_far"), () => shareResult(resultOf(ledger))),
    edits && playing && item("flag", t("score.finish"), finishEarly),
  ];
  const rare = [
    edits && item("edit", t("score.details"), editDetails),
    edits && item("coins", t("core.stake"), changeStake),
    link("rules", t("score.how_to_play"), `/rules?scorecard=${ledger.id}`),
    !standalone && link("eye", t("score.analyse"), `/analyse?scorecard=${ledger.id}`),
    isOnServer(ledger) && link("history", t("core.changes"), `${ledger.path}/changes`),
    !standalone &&
      your_seat !== null &&
      players[your_seat].claimed_by === session()?.user.id &&
      item("undo", t("score.release_mine"), () => release(ledger, players[your_seat].id)),
    h("div", null, languageSwitch(show)),
    isMine &&
      item("trash", role === "owner" ? t("score.delete_card") : t("score.leave_card"), discard),
  ];
  // A viewer, or a finished game, leaves room for it all.
  const rest = edits && playing ? more(h("div", { class: "list" }, rare)) : rare;
  const dialog = openDialog(t("score.menu"), h("div", { class: "list" }, usual, rest));
}
