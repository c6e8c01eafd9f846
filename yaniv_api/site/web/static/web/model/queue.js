// The rules of waiting: which of a phone's changes may go to the server, in what order, and what
// to ask when one may not. Nothing here touches the screen, the network or storage.
//
// A change names its round or player by id. One at a time is `sent`, with the version of the view
// that it was checked against and a key of its own. Until the server answers, that very request
// is repeated, so it happens once, and never to a scorecard that this phone has not seen.

import { clashes, laidOver } from "./cells.js";
import { folded } from "./folding.js";
import { dealtIn, hasPointsFor, isLine, score } from "./provisional.js";
import { alike, changed, faultOf, find, identical, placeOf, recordOf } from "./record.js";
import { requestFor } from "./requests.js";

/** How near a round with the same hands must be, to be taken for this one entered again. */
const TWIN_REACH = 3;

/** @param {Kept} kept */
export const pending = ({ sent, queue }) => (sent ? [sent.change, ...queue] : queue);

/** @param {Change} change @returns {change is AddRound} */
const isAdd = (change) => change.type === "add";

/** Whether the record already is as the change would leave it. @param {MatchRecord} record @param {Change} change */
function isMoot({ rounds, players }, change) {
  const [round, player] = [find(rounds, change.id), find(players, change.id)];
  switch (change.type) {
    case "add":
      return Boolean(round && identical(round, change.round));
    case "correct": {
      const resting = change.round.sat_out.every((id) => round?.sat_out.includes(id));
      return Boolean(round && identical(round, change.round) && resting);
    }
    case "delete":
      return !round;
    case "join":
      return Boolean(player);
    case "remove":
      return !player;
    case "player":
      return !player || (Boolean(change.fields.left) && player.left_after_round !== null);
    default:
      return false;
  }
}

/** Whether a change depends on an earlier one that cannot go yet. @param {Change} change @param {Change} earlier */
function waitsFor(change, earlier) {
  if (earlier.type === "card") return false;
  if (earlier.type === "join" && "round" in change) return hasPointsFor(change.round, earlier.id);
  if (earlier.type === "player" || earlier.type === "remove") return false;
  if (isAdd(change) && isAdd(earlier) && [earlier.before, earlier.id].includes(change.before))
    return true;
  return [change.id, change.after].includes(earlier.id);
}

/** What another phone has done to the round that a change is about. @param {MatchRecord} record @param {Change} change @returns {Obstacle | undefined} */
function clashOf({ rounds }, change) {
  const theirs = find(rounds, change.id);
  if (isAdd(change)) {
    if (theirs) return { code: "changed", theirs };
    return change.rivals.some((id) => find(rounds, id)) ? { code: "rivals" } : undefined;
  }
  if (change.type !== "correct" && change.type !== "delete") return;
  if (!theirs) return { code: "deleted" };
  const clash =
    change.type === "correct" ? clashes(change, theirs) : !identical(theirs, change.was);
  return clash ? { code: "changed", theirs } : undefined;
}

/** A correction, keeping what another phone has changed in the round's other cells. @param {MatchRecord} record @param {Change} change @returns {Change} */
function rebased({ rounds }, change) {
  const theirs = find(rounds, change.id);
  if (change.type !== "correct" || !theirs || identical(theirs, change.was)) return change;
  const was = clashes(change, theirs) ? change.was : theirs;
  return { ...change, was, round: laidOver(change, theirs) };
}

/** The same hands nearby are a reason to ask, once. @param {MatchRecord} record @param {Change} change @returns {Obstacle | undefined} */
function twinOf(record, change) {
  if (!("round" in change)) return;
  const { rounds } = record;
  const place = isAdd(change)
    ? placeOf(record, change)
    : rounds.findIndex(({ id }) => id === change.id);
  const twin = rounds
    .slice(Math.max(0, place - TWIN_REACH), place + TWIN_REACH)
    .find(
      (each) =>
        ![change.id, ...(change.distinct ?? [])].includes(each.id) && alike(each, change.round),
    );
  return twin && { code: "twin", theirs: twin, number: dealtIn(rounds, rounds.indexOf(twin) + 1) };
}

/** @param {MatchRecord} record @param {Change} change @param {Held[]} held @param {number} version @returns {Obstacle | undefined} */
function obstacleTo(record, change, held, version) {
  if (held.some((earlier) => waitsFor(change, earlier.change))) return { code: "behind" };
  if (isMoot(record, change)) return;
  const { refusal } = change;
  // The server's refusal holds only for as long as nothing else has changed.
  const refused = refusal?.version === version ? { code: "refused", ...refusal } : undefined;
  return clashOf(record, change) ?? twinOf(record, change) ?? faultOf(record, change) ?? refused;
}

/**
 * The changes that can go, in their order, and those that cannot. None holds up one that does not
 * depend on it, so whatever would let it in always gets through, and then it follows.
 * @param {Kept} kept
 */
export function plan(kept) {
  const { view, sent, queue } = kept;
  let record = recordOf(view);
  const waiting = sent && hasLanded(record, sent.change) ? [...queue] : [...pending(kept)];
  /** @type {[Change[], Held[]]} */
  const [ready, held] = [[], []];
  while (held.length < waiting.length) {
    const change = rebased(record, waiting[held.length]);
    const obstacle = obstacleTo(record, change, held, view.version);
    if (obstacle) {
      held.push({ change, obstacle });
      continue;
    }
    if (!isMoot(record, change)) record = changed(record, change);
    ready.push(change);
    waiting.splice(held.length, 1);
    held.length = 0;
  }
  return { record, ready, held };
}

/** The stream can show a change before its own answer comes. @param {MatchRecord} record @param {Change} change */
const hasLanded = (record, change) =>
  isAdd(change) ? Boolean(find(record.rounds, change.id)) : isMoot(record, change);

/** The scorecard as it will be once all that can go has gone. @param {Kept} kept @returns {Card} */
export function sheetOf(kept) {
  const { record, ready } = plan(kept);
  if (!ready.length) return kept.view;
  const sheet = score(record);
  const rounds = sheet.rounds.map((round) => ({ ...round, provisional: !!find(ready, round.id) }));
  const own = kept.view.players.find(({ seat }) => seat === kept.view.your_seat);
  const your_seat = find(sheet.players, own?.id)?.seat ?? null;
  return { ...kept.view, ...sheet, rounds, your_seat, provisional: true };
}

/** What to ask the user. Nothing is asked about a change whose answer is still to come. @param {Kept} kept */
export function question(kept) {
  const travelling = kept.sent?.change;
  return plan(kept).held.find(
    ({ change, obstacle: { code } }) =>
      code !== "behind" &&
      change.key !== travelling?.key &&
      !(code === "rivals" && travelling?.type === "add"),
  );
}

/** Rounds that may be this one, entered by someone else. @param {AddRound} add @param {RecordedRound[]} rounds @param {Set<string>} known Those that its author has seen. */
function rivalsOf({ round, before }, rounds, known) {
  const adrift = Boolean(before) && !find(rounds, before);
  const inItsGap = (/** @type {number} */ index) =>
    adrift || rounds.slice(index).find(({ id }) => known.has(id))?.id === before;
  return rounds
    .filter(
      (each, index) =>
        !known.has(each.id) &&
        (alike(each, round) || (isLine(each) === isLine(round) && inItsGap(index))),
    )
    .map(({ id }) => id);
}

/** @param {Kept} kept @param {Change} change @param {string[]} [known] The rounds that were there when typing began. */
export function enqueue(kept, change, known) {
  const { record, held } = plan(kept);
  const { rounds } = record;
  const queued = { ...change, after: followed(change, rounds) };
  const isNew = isAdd(queued) && !known?.includes(queued.id);
  if ("round" in queued) {
    // Typing the same hands twice on one phone is meant, and so is any other edit beside them.
    const meant = isNew ? kept.entered : (known ?? rounds.map(({ id }) => id));
    const twins = rounds.filter((each) => alike(each, queued.round)).map(({ id }) => id);
    queued.distinct = twins.filter((id) => meant.includes(id));
    if (isAdd(queued) && known)
      queued.rivals = rivalsOf(queued, rounds, new Set([...known, ...kept.entered]));
    if (isNew) kept.entered = [...kept.entered.slice(-TWIN_REACH), queued.id];
  }
  // A round that is put back was on the sheet before any that are held, and so goes ahead of them.
  const overtaken = isAdd(queued) && !isNew ? held.map((each) => each.change) : [];
  const later = kept.queue.filter(
    ({ id, key }) => id !== queued.id && overtaken.some((each) => each.key === key),
  );
  const queue = [...kept.queue.filter((each) => !later.includes(each)), queued, ...later];
  const mends = held.some((each) => each.change.id === queued.id);
  if (!mends && foldingShows({ ...kept, queue })) queued.apart = true;
  kept.queue = folded(queue);
}

/** Later changes were judged with a round as it then stood, and may not fit it as it is now. @param {Kept} kept */
function foldingShows(kept) {
  const all = pending(kept);
  if (folded(all) === all) return false;
  const sheet = (/** @type {Partial<Kept>} */ other) =>
    JSON.stringify(score(plan({ ...kept, ...other }).record));
  const asEntered = sheet({});
  // What was sent is folded only if it comes back refused.
  const ways = [{ queue: folded(kept.queue) }, { queue: folded(all), sent: undefined }];
  return ways.some((way) => sheet(way) !== asEntered);
}

/** Joining, leaving and finishing come after the last round on the sheet. @param {Change} change @param {RecordedRound[]} rounds */
function followed(change, rounds) {
  const timed =
    change.type === "join" ||
    (change.type === "player" && change.fields.left) ||
    (change.type === "card" && change.fields.stopped);
  return timed ? rounds.at(-1)?.id : undefined;
}

/** What is held goes last. Online the rest would have landed, so it is judged after them. @param {Kept} kept */
export function putInTurn(kept) {
  const { ready, held } = plan(kept);
  const keys = [...ready, ...held.map(({ change }) => change)].map(({ key }) => key);
  kept.queue = kept.queue.toSorted((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key));
}

/** Put others, or none, in the place of a change that was held. @param {Kept} kept @param {string} key @param {Change[]} others */
export function replace(kept, key, ...others) {
  kept.queue = folded(kept.queue.flatMap((change) => (change.key === key ? others : change)));
}

/** Two ids turn out to be one player, or one round. @param {Kept} kept @param {string} from @param {string} to */
export const rename = (kept, from, to) =>
  Object.assign(kept, JSON.parse(JSON.stringify(kept).replaceAll(from, to)));

/** Answers can overtake one another, so an older view is ignored. @param {Kept} kept @param {Card} view */
export function accept(kept, view) {
  if (view.version >= kept.view.version) takeView(kept, view);
}

/** @param {Kept} kept @param {Card} view */
function takeView(kept, view) {
  const adds = pending(kept).filter(isAdd);
  const known = new Set([...kept.view.rounds, ...adds].map(({ id }) => id));
  const rounds = adds.length ? recordOf(view).rounds : [];
  for (const add of adds)
    add.rivals = [...new Set([...add.rivals, ...rivalsOf(add, rounds, known)])];
  kept.view = view;
}

/** The server has gone back to a backup, so the rounds and players that it lost go out again. @param {Kept} kept @param {Card} view */
export function rewind(kept, view) {
  const { rounds, players } = recordOf(kept.view);
  /** @type {(gap: number) => Change[]} */
  const joins = (gap) =>
    players
      .filter(({ id, joined_after_round }) => joined_after_round === gap && !find(view.players, id))
      .map(({ id, name, starting_total }) => ({
        type: "join",
        key: id,
        id,
        fields: { name, starting_total },
      }));
  /** @type {(round: RecordedRound, index: number) => Change[]} */
  const readded = ({ id, ...round }, index) => {
    const distinct = rounds.filter((other) => alike(other, round)).map((other) => other.id);
    const before = rounds.slice(index).find((later) => find(view.rounds, later.id))?.id;
    return before === id
      ? []
      : [{ type: "add", key: id, id, round, before, number: index + 1, rivals: [], distinct }];
  };
  const lost = rounds.flatMap((round, index) => [...readded(round, index), ...joins(index + 1)]);
  kept.queue = folded([...joins(0), ...lost, ...pending(kept)]);
  delete kept.sent;
  takeView(kept, view);
}

/** With no server, what can go is at once part of the scorecard. @param {Kept} kept */
export function takeEffect(kept) {
  const { record, ready, held } = plan(kept);
  if (!ready.length) return;
  kept.view = { ...kept.view, ...score(record) };
  kept.queue = held.map(({ change }) => change);
}

/** The request to make now, if any. @param {Kept} kept @param {string} key For a new one. */
export function nextRequest(kept, key) {
  const record = recordOf(kept.view);
  for (let change; !kept.sent && (change = plan(kept).ready[0]);) {
    replace(kept, change.key);
    if (isMoot(record, change)) continue;
    const { version } = kept.view;
    kept.sent = { change, version, request: { ...requestFor(record, change, version), key } };
  }
  return kept.sent?.request;
}

/**
 * The server has answered. A refused change goes back to be judged against what is there now.
 * @param {Kept} kept @param {string} key The request's. @param {string} [detail] Why it was refused.
 */
export function answered(kept, key, detail) {
  const { sent } = kept;
  // Another tab may have had the answer first.
  if (sent?.request.key !== key) return;
  delete kept.sent;
  if (detail === undefined) return;
  kept.queue = folded([
    { ...sent.change, refusal: { version: sent.version, detail } },
    ...kept.queue,
  ]);
}
