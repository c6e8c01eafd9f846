// A link that hands a finished match to the app BG Stats.

import { fold } from "../lib/text.js";
import { atTable } from "../widgets/seats.js";

const CREATE_PLAY = "https://app.bgstatsapp.com/createPlay.html";

/** @param {SharedMatch} match */
export function bgStatsLink(match) {
  const play = {
    sourceName: "Yaniv API",
    sourcePlayId: match.id,
    playDate: new Date(match.played_at).toISOString().slice(0, 19).replace("T", " "),
    game: { name: "Yaniv", sourceGameId: "yaniv", highestWins: false, noPoints: false },
    players: atTable(match).map(({ seat, name, total }) => ({
      name,
      // The same from match to match, and no account's id leaves the server.
      sourcePlayerId: fold(name),
      score: total,
      winner: match.winners.includes(seat),
      // A sheet does not record who started its first round.
      startPlayer: false,
    })),
  };
  return `${CREATE_PLAY}?data=${encodeURIComponent(JSON.stringify(play))}`;
}
