// Where a game's review, replay and practice are.

import { t } from "../lib/i18n.js";
import { wholeNumber } from "../lib/text.js";

/** The seat that the address asks for, or else the viewer's, or a spectator's winner. @param {Replay} game @param {URLSearchParams} query */
export const followedSeat = ({ players, your_seat, winners }, query) =>
  players[wholeNumber(query.get("seat") ?? "") ?? -1]?.seat ?? your_seat ?? winners[0] ?? 0;

/** @param {Replay} game @param {string} view @param {number} seat @param {Moment} [at] */
function address({ id, your_seat }, view, seat, at) {
  const query = new URLSearchParams({
    ...(at && { round: String(at.round), move: String(at.step) }),
    ...(seat !== your_seat && { seat: String(seat) }),
  });
  return [`/matches/${id}/${view}`, String(query)].filter(Boolean).join("?");
}

/** @param {Replay} game @param {number} seat */
export const reviewAddress = (game, seat) => address(game, "review", seat);

/** @param {Replay} game @param {number} seat @param {Moment} [at] */
export const replayAddress = (game, seat, at) => address(game, "replay", seat, at);

/** The move says whose seat it is. @param {string} id @param {Moment} at */
export const tryAddress = (id, { round, step }) => `/matches/${id}/try?round=${round}&move=${step}`;

/** Above 0 if `a` comes later in the game. @param {Moment} a @param {Moment} b */
export const byTime = (a, b) => a.round - b.round || a.step - b.step;

/** @param {Moment} moment */
export const inWords = ({ round, step }) => t("review.moment", { round, step });
