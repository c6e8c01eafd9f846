/** What the leaderboard and a head-to-head both say of a player. */
type PlayerStats = Omit<RatedPlayer, "rating" | "provisional">;

/** Set by the page: the place on the leaderboard, and the `seat` whose colour they wear. */
type RankedPlayer = RatedPlayer & { rank: number; seat: number };

/** One position of a replay: `move` 0 is the round's deal. */
interface Frame {
  round: ReplayRound;
  move: number;
  step: ReplayStep;
}
