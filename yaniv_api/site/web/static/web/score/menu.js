// Everything about a scorecard that is not a round.

import { api, offline } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { navigate, show } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { shareResult, withLink } from "../share/button.js";
import { button, field } from "../widgets/controls.js";
import { confirmed, openDialog, openForm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { languageSwitch } from "../widgets/language.js";
import { addLine } from "./adjustments.js";
import { correctRules } from "./house-rules.js";
import { addPlayer, openPlayers } from "./players.js";
import { mayEdit } from "./rights.js";
import { release } from "./sharing.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

/** @param {Ledger} ledger */
function editDetails(ledger) {
  const { title, note, played_at } = ledger.sheet;
  const moment = new Date(played_at);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16);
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
  const { id, sheet, kept } = ledger;
  if (kept.pending_create) {
    const [title, text] = [t("score.delete_card"), t("score.delete_card_text")];
    return confirmed({ title, text, action: t("score.delete") });
  }
  if (sheet.role === "owner") {
    // Its messages first: they can be asked for again after a failure, and a module cannot.
    await loadMessages("history").catch(() => Promise.reject(offline()));
    return (await import("../history/removal.js")).removeMatch(id);
  }
  const [title, text] = [t("score.leave_card"), t("score.leave_card_text")];
  if (!(await confirmed({ title, text, action: t("core.remove") }))) return false;
  await api.delete(`${ledger.path}/members/${session()?.user.id ?? ""}`);
  return true;
}

/** @param {Ledger} ledger */
async function discard(ledger) {
  const unknown = ledger.kept.pending_create;
  if (!(await letGo(ledger))) return;
  // The server may have heard of it while the question was open.
  if (unknown && !ledger.kept.pending_create) await api.delete(ledger.path);
  ledger.forget();
  await navigate("/", { replace: true });
}

/** There can be no link to what the server has yet to hear of. @param {Ledger} ledger */
export const resultOf = ({ kept, sheet }) =>
  kept.pending_create ? { match: sheet } : withLink(sheet);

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
  const playing = status === "playing";
  const changes = mayEdit(ledger.sheet) && [
    item("account", t("score.players"), openPlayers),
    playing && item("plus", t("score.add_player"), addPlayer),
    playing && item("adjust", t("score.adjust"), addLine),
    item("sliders", t("core.house_rules"), correctRules),
    item("edit", t("score.details"), editDetails),
    playing && item("flag", t("score.finish"), finishEarly),
  ];
  const dialog = openDialog(
    t("score.menu"),
    h(
      "div",
      { class: "list" },
      changes,
      playing && item("share", t("score.share_so_far"), () => shareResult(resultOf(ledger))),
      your_seat !== null &&
        item("undo", t("score.release_mine"), () => release(ledger, players[your_seat].id)),
      !ledger.kept.pending_create &&
        h(
          "a",
          { class: "button quiet", href: `${ledger.path}/changes` },
          icon("history"),
          t("core.changes"),
        ),
      h(
        "a",
        { class: "button quiet", href: `/rules?scorecard=${ledger.id}` },
        icon("rules"),
        t("score.how_to_play"),
      ),
      h(
        "a",
        { class: "button quiet", href: `/analyse?scorecard=${ledger.id}` },
        icon("eye"),
        t("score.analyse"),
      ),
      h("div", null, languageSwitch(show)),
      isMine &&
        item("trash", role === "owner" ? t("score.delete_card") : t("score.leave_card"), discard),
    ),
  );
}
