// What the phone has not been able to hand to the server, and what can be done about it.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigation.js";
import { standalone } from "../lib/place.js";
import { isUnsent } from "../model/ledger.js";
import { startLedger } from "../model/opening.js";
import { dealAt, isLine } from "../model/provisional.js";
import { pending, plan, question, rename, replace } from "../model/queue.js";
import { find } from "../model/record.js";
import { button, field } from "../widgets/controls.js";
import { confirmed, openForm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { explain } from "../widgets/toast.js";
import { inWords } from "./effects.js";
import { readName } from "./players.js";
import { fixHeld } from "./rounds.js";
import { askAboutRivals, sideBySide } from "./side-by-side.js";

/** @typedef {import("../model/ledger.js").Ledger} Ledger */

/** @param {Ledger} ledger */
export const reopen = (ledger) =>
  ledger.submit({ type: "card", id: "", fields: { stopped: false } });

/** @param {Card} sheet @param {Change} change */
function headline({ rounds, players }, change) {
  if (change.type === "card") return t("score.card_held");
  if (change.type === "join") return t("score.player_held", { name: change.fields.name });
  if (!("number" in change))
    return t("score.player_held", { name: find(players, change.id)?.name ?? "" });
  if (isLine(change.type === "delete" ? change.was : change.round)) return t("score.line_held");
  const number = dealAt({ rounds }, find(rounds, change.id)?.number ?? change.number);
  return change.type === "delete"
    ? t("score.delete_held", { number })
    : t("score.refused", { number });
}

/** What would let a change in. @param {Ledger} ledger @param {Card} sheet @param {Held} held @returns {[string, () => unknown][]} */
function remedies(ledger, sheet, { change, obstacle: { code, theirs, player } }) {
  const swap = (/** @type {Change} */ other) => () =>
    ledger.amend((kept) => replace(kept, change.key, other));
  if (code === "over") return sheet.stopped ? [[t("score.reopen"), () => reopen(ledger)]] : [];
  if (code === "refused" && !("round" in change))
    return [[t("core.try_again"), swap({ ...change, refusal: undefined })]];
  if (change.type === "delete")
    return theirs ? [[t("score.delete_anyway"), swap({ ...change, was: theirs })]] : [];
  if (change.type === "join" && player) {
    const same = () => ledger.amend((kept) => rename(kept, change.id, player));
    const name = field(t("core.name"), { name: "name", value: change.fields.name, required: true });
    const other = () =>
      openForm(t("score.add_player"), name, t("score.add"), (typed) =>
        swap({ ...change, fields: { ...change.fields, name: readName(typed.name) } })(),
      );
    return [
      [t("score.same_person"), same],
      [t("score.other_person"), other],
    ];
  }
  if (!("round" in change)) return [];
  if (theirs && code === "twin") {
    const distinct = [...(change.distinct ?? []), theirs.id];
    return [
      [t("score.count_once"), () => ledger.amend((kept) => replace(kept, change.key))],
      [t("score.count_twice"), swap({ ...change, distinct })],
    ];
  }
  if (theirs) return [[t("score.use_mine"), swap({ ...change, type: "correct", was: theirs })]];
  if (code !== "deleted") return [[t("score.fix"), () => fixHeld(ledger, change)]];
  const before = sheet.rounds[change.number - 1]?.id;
  return [[t("score.redo"), swap({ ...change, type: "add", before, rivals: [] })]];
}

/** @param {Ledger} ledger @param {Card} sheet @param {Held} held */
function askAbout(ledger, sheet, held) {
  const { change, obstacle } = held;
  const mine = "round" in change ? change.round : undefined;
  const shown = () =>
    (mine || obstacle.theirs) && sideBySide(sheet, [{ theirs: obstacle.theirs, mine }]);
  const drop = async () => {
    const asked = { title: t("score.drop_title"), details: shown(), action: t("score.drop") };
    if (!mine || (await confirmed(asked))) ledger.amend((kept) => replace(kept, change.key));
  };
  const count = plan(ledger.kept).held.length - 1;
  return [
    h("h2", null, headline(sheet, change)),
    h(
      "p",
      null,
      inWords(obstacle),
      obstacle.code === "over" && !sheet.stopped && [" ", t("score.over_hint")],
    ),
    shown(),
    count > 0 && h("p", { class: "muted" }, t("score.more_held", { count })),
    h(
      "div",
      { class: "row wrap" },
      remedies(ledger, sheet, held).map(([label, action], index) =>
        button(label, action, { class: !index && "primary" }),
      ),
      obstacle.code !== "twin" &&
        button(change.type === "delete" ? t("score.keep_it") : t("score.drop"), drop, {
          class: "quiet danger",
        }),
    ),
  ];
}

/** The scorecard was deleted, or this user removed from it, while changes waited here. @param {Ledger} ledger */
function askAboutGone(ledger) {
  const keepCopy = () => {
    const copy = startLedger(plan(ledger.kept).record);
    copy.amend((kept) => (kept.queue = plan(ledger.kept).held.map(({ change }) => change)));
    ledger.forget();
    return navigate(copy.path, { replace: true });
  };
  const discard = async () => {
    const asked = {
      title: t("score.discard"),
      text: t("score.discard_text"),
      action: t("score.delete"),
    };
    if (!(await confirmed(asked))) return;
    ledger.forget();
    await navigate("/", { replace: true });
  };
  return [
    h("h2", null, t("score.gone_title")),
    h("p", null, t("score.gone_text")),
    h(
      "div",
      { class: "row wrap" },
      button(t("score.keep_copy"), keepCopy, { class: "primary" }),
      button(t("score.discard"), discard, { class: "quiet danger" }),
    ),
  ];
}

/** The browser would not store it, and nothing else has it. */
const unstored = () =>
  h(
    "p",
    { class: "notice", role: "alert" },
    t("core.storage_full"),
    standalone && [" ", h("a", { href: "/history" }, t("core.to_backup"))],
  );

/** @param {Ledger} ledger @param {Card} sheet */
export function waiting(ledger, sheet) {
  const { kept, refusal } = ledger;
  const panel = (/** @type {Child} */ content) =>
    h("section", { class: "panel stack refused", role: "alert" }, content);
  if (refusal?.status === 404) return panel(askAboutGone(ledger));
  if (refusal) return h("p", { class: "notice", role: "alert" }, explain(refusal));
  const held = question(kept);
  if (held?.change.type === "add" && held.obstacle.code === "rivals")
    return panel(askAboutRivals(ledger, sheet, held.change));
  if (held) return panel(askAbout(ledger, sheet, held));
  if (!ledger.isStored && (standalone || (isUnsent(ledger) && !ledger.reachable)))
    return unstored();
  if (ledger.reachable) return null;
  const changes = pending(kept);
  const allRounds = changes.every(({ type }) => type === "add");
  const count = changes.length;
  const text = allRounds ? t("score.waiting", { count }) : t("score.changes_waiting", { count });
  return h(
    "p",
    { class: "notice row", role: "status" },
    icon("offline"),
    count ? text : t("score.offline"),
  );
}
