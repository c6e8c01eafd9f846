// Each kind of change as a request. Ids become seat numbers only here, for one version of the view.

import { bySeat, changed, placeOf, reseated } from "./record.js";

/** @param {MatchRecord} record @param {AddRound} add */
function placing(record, add) {
  const gap = placeOf(record, add);
  if (gap < record.rounds.length) return { before: record.rounds[gap].id };
  // Only an insert can go ahead of someone's joining or leaving.
  const plain = JSON.stringify(changed(record, add).players) === JSON.stringify(record.players);
  return plain ? {} : { insert: true, number: gap + 1 };
}

/** @param {MatchRecord} record @param {Change} change @param {number} version @returns {Omit<ChangeRequest, "key">} */
export function requestFor(record, change, version) {
  const { id } = change;
  const seatOf = (/** @type {string} */ player) =>
    record.players.findIndex((each) => each.id === player);
  switch (change.type) {
    case "add": {
      const round = { id, ...bySeat(change.round, record.players), ...placing(record, change) };
      return { method: "post", route: "/rounds", body: { ...round, version } };
    }
    case "correct": {
      const body = { ...bySeat(change.round, record.players), version };
      // By its number, any change since `version` refuses it: another phone may have entered it too.
      const number = record.rounds.findIndex((each) => each.id === id) + 1;
      return { method: "put", route: `/rounds/${change.entered ? number : `by-id/${id}`}`, body };
    }
    case "delete":
      return { method: "delete", route: `/rounds/by-id/${id}?version=${version}` };
    case "join":
      return { method: "post", route: "/players", body: { id, ...change.fields, version } };
    case "player":
      return {
        method: "patch",
        route: `/players/${seatOf(id)}`,
        body: { ...change.fields, version },
      };
    case "remove":
      return { method: "delete", route: `/players/${seatOf(id)}?version=${version}` };
    case "card": {
      const { fields } = change;
      const seating = fields.seating && reseated(record.seating, fields.seating).map(seatOf);
      return { method: "patch", route: "", body: { ...fields, seating, version } };
    }
  }
}
