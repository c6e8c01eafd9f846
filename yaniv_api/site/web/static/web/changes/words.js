// What a change did, in a line or a few. Its fields are listed in docs/changes.md.

import { formatDate, listOf, t } from "../lib/i18n.js";
import { paymentInWords, stakeInWords } from "../widgets/stakes.js";
import { signed } from "../widgets/verdict.js";

/** @typedef {Record<string, any>} Fields */
/** @typedef {{before: Fields, after: Fields, nameOf: (seat: number) => string, reference: RulesReference}} Told */

/** @param {unknown} value */
const shown = (value) => (value === null || value === "" ? "–" : String(value));

/** @param {string} what @param {unknown} from @param {unknown} to */
const fromTo = (what, from, to) => t("changes.from_to", { what, from: shown(from), to: shown(to) });

/** @param {string[]} parts */
const joined = (parts) => parts.join(t("changes.comma"));

/** @param {Fields} round */
const seatsOf = (round) => [.../** @type {unknown[]} */ (round.hand_totals).keys()];

/** Release 1.1 noted only its place on the sheet. @param {Fields} round */
const numberOf = (round) => round.rounds_dealt ?? round.number;

/** @param {Fields} round */
const isLine = (round) =>
  "rounds_dealt" in round && seatsOf(round).every((seat) => round.hand_totals[seat] === null);

/** Every figure of a round. @param {Fields} round @param {Told["nameOf"]} nameOf */
const figures = (round, nameOf) =>
  seatsOf(round).flatMap((seat) => {
    const [hand, adjustment] = [round.hand_totals[seat], round.adjustments[seat]];
    const parts = [hand, adjustment && signed(adjustment)].filter((part) => part || part === 0);
    return parts.length ? t("changes.figure", { name: nameOf(seat), value: parts.join(" ") }) : [];
  });

/** @param {string} key @param {Fields} round @param {Told["nameOf"]} nameOf */
const wholeRound = (key, round, nameOf) => [
  isLine(round)
    ? t(key === "round_deleted" ? "changes.line_deleted" : "changes.line_added", {
        number: numberOf(round),
      })
    : t(`changes.${key}`, { number: numberOf(round) }),
  joined(figures(round, nameOf)),
];

/** @param {Told} told */
function correction({ before, after, nameOf }) {
  if (!before.hand_totals) return wholeRound("round_corrected", after, nameOf);
  /** @param {string} name @param {(seat: number) => string} label */
  const bySeat = (name, label) =>
    seatsOf(after).flatMap((seat) => {
      const [from, to] = [before[name][seat] ?? null, after[name][seat] ?? null];
      return from === to ? [] : fromTo(label(seat), from, to);
    });
  const [was, is] = [before, after].map(({ caller }) => (caller === null ? null : nameOf(caller)));
  const parts = [
    ...bySeat("hand_totals", nameOf),
    ...bySeat("adjustments", (seat) => t("changes.adjustment", { name: nameOf(seat) })),
    ...(before.caller === after.caller ? [] : [fromTo(t("changes.caller"), was, is)]),
    ...(before.note === after.note ? [] : [fromTo(t("changes.note"), before.note, after.note)]),
  ];
  return [
    joined([
      t(isLine(after) ? "core.line_after" : "core.round", { number: numberOf(after) }),
      ...parts,
    ]),
  ];
}

/** @param {Told} told */
function player({ before, after }) {
  const name = after.name ?? before.name;
  if (!after.name) return [t("changes.player_removed", { name })];
  const left = after.left_after_round;
  const leaving = t(left === null ? "changes.player_back" : "changes.player_left", { name });
  if (!before.name) return [left === null ? t("changes.player_changed", { name }) : leaving];
  return [
    before.name !== name && fromTo(t("changes.player"), before.name, name),
    before.name === name && before.person !== after.person && t("changes.other_person", { name }),
    before.starting_total !== after.starting_total &&
      fromTo(t("changes.starting_total", { name }), before.starting_total, after.starting_total),
    before.left_after_round !== left && leaving,
  ];
}

/** @param {Told} told */
function rules({ before, after, reference }) {
  return reference.options.flatMap(({ name, label, value_labels }) => {
    /** @param {any} value */
    function inWords(value) {
      if (typeof value === "boolean") return t(value ? "changes.on" : "changes.off");
      if (Array.isArray(value)) return value.map((each) => t("core.reduction", each)).join(", ");
      return value_labels[String(value)] ?? value;
    }
    if (!(name in (after.rules ?? {}))) return [];
    return fromTo(label, inWords(before.rules[name]), inWords(after.rules[name]));
  });
}

/** A scorecard's details, or a group's settings. @param {Told} told */
function details(told) {
  const { before, after } = told;
  if (after.changed) return [t("changes.details")];
  /** @param {string} name @param {(value: any) => string} [inWords] */
  const line = (name, inWords = String) =>
    name in after && fromTo(t(`changes.${name}`), inWords(before[name]), inWords(after[name]));
  return [
    "stopped" in after && t(after.stopped ? "changes.stopped" : "changes.reopened"),
    ...["title", "name", "note", "tz"].map((name) => line(name)),
    line("played_at", (moment) => formatDate(moment, { dateStyle: "medium", timeStyle: "short" })),
    line("stake", stakeInWords),
    "seating" in after && t("changes.seating"),
    "corrections" in after && t(`changes.corrections.${after.corrections}`),
    ...rules(told),
  ];
}

/** @param {Fields} season */
function days({ since, until }) {
  const [from, to] = [since, until].map((day) => day && formatDate(`${day}T12:00`));
  return to ? `${from} – ${to}` : t("changes.since", { from });
}

/** @param {Fields} match */
const outcome = ({ players }) =>
  joined(
    players.map((/** @type {Fields} */ { name, total }) =>
      t("changes.figure", { name, value: total }),
    ),
  );

/** @param {Fields} member */
const role = (member) => t(`changes.role.${member.role}`);

/** @param {Fields} paid */
const payment = ({ from_name, to_name, amount, currency }) => ({
  payment: paymentInWords(from_name, to_name, { amount, currency }),
});

/** @param {Fields} merge */
const merged = ({ names }) => ({ names: listOf(names.filter(Boolean)) });

/** @type {Record<string, (told: Told) => (string | false)[]>} */
const WORDS = {
  round_corrected: correction,
  round_scored: ({ after, nameOf }) => wholeRound("round_scored", after, nameOf),
  round_inserted: ({ after, nameOf }) => wholeRound("round_inserted", after, nameOf),
  round_deleted: ({ before, nameOf }) => wholeRound("round_deleted", before, nameOf),
  player_joined: ({ after }) => [t("changes.player_joined", after)],
  player_changed: player,
  player_left: player,
  match_changed: details,
  match_replaced: ({ before, after }) => [
    t("changes.replaced"),
    fromTo("", outcome(before), outcome(after)).trim(),
  ],
  settings_changed: details,
  seat_claimed: ({ after, nameOf }) => [t("changes.claimed", { name: nameOf(after.seat) })],
  seat_released: ({ before, nameOf }) => [t("changes.released", { name: nameOf(before.seat) })],
  rematch_created: () => [t("changes.rematch")],
  codes_changed: () => [t("changes.codes")],
  group_changed: ({ after }) => [t(after.group ? "changes.into_a_group" : "changes.out_of_group")],
  member_joined: ({ after }) => [t("changes.member_joined", { ...after, role: role(after) })],
  member_changed: ({ before, after }) => [
    fromTo(after.name, before.role ? role(before) : null, role(after)),
  ],
  member_removed: ({ before }) => [
    t("changes.member_removed", { name: before.name ?? t("changes.someone") }),
  ],
  match_brought_in: () => [t("changes.brought_in")],
  match_taken_out: () => [t("changes.taken_out")],
  matches_imported: ({ after }) => [t("changes.imported", { count: after.matches })],
  import_undone: ({ before }) => [t("changes.import_undone", { count: before.matches })],
  players_merged: ({ after }) => [t("changes.merged", merged(after))],
  players_split: ({ before }) => [t("changes.split", merged(before))],
  person_changed: ({ before, after }) => [
    before.name !== after.name && fromTo(t("changes.name"), before.name, after.name),
    before.archived !== after.archived &&
      t(after.archived ? "changes.archived" : "changes.unarchived", after),
  ],
  payment_added: ({ after }) => [t("changes.payment_added", payment(after))],
  payment_deleted: ({ before }) => [t("changes.payment_deleted", payment(before))],
  payments_imported: ({ after }) => [t("changes.payments_imported", { count: after.payments })],
  season_added: ({ after }) => [t("changes.season_added", after), days(after)],
  season_deleted: ({ before }) => [t("changes.season_deleted", before), days(before)],
  season_changed: ({ before, after }) => [
    before.name !== after.name && fromTo(t("changes.season"), before.name, after.name),
    days(before) !== days(after) && fromTo(after.name, days(before), days(after)),
  ],
};

/** Who came, and who said which seat is theirs: no result depends on these. */
const COMINGS = ["member_joined", "seat_claimed", "seat_released", "rematch_created"];
export const EDITS = Object.keys(WORDS).filter((type) => !COMINGS.includes(type));

/** @param {Schemas["Change"]} change @param {RulesReference} reference */
export function inWords({ type, before, after, about }, reference) {
  const nameOf = (/** @type {number} */ seat) =>
    about?.players[seat]?.name ?? t("changes.seat", { number: seat + 1 });
  const lines = WORDS[type]?.({ before: before ?? {}, after: after ?? {}, nameOf, reference });
  return (lines ?? [t("changes.other")]).filter(Boolean);
}
