/** What the leaderboard and a head-to-head both say of a player. */
type PlayerStats = Omit<Schemas["Rival"], "ahead">;

/** Set by the page: the `seat` whose colour they wear. */
type RankedPlayer = RatedPlayer & { seat: number };

/** One position of a replay: `move` 0 is the round's deal. */
interface Frame {
  round: ReplayRound;
  move: number;
  step: ReplayStep;
}

/** A row of the list: the server's, or a scorecard whose changes still wait on this phone. */
type ListedMatch = Omit<
  MatchRow,
  "players" | "round_count" | "imported" | "has_replay" | "edited" | "can_bring_in"
> & {
  edited?: boolean;
  players: SheetPlayer[];
  imported?: boolean;
  unsent?: boolean;
};
