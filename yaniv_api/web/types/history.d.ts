/** What a list row and a whole match both say. */
interface MatchSummary extends Pick<
  Match,
  "id" | "kind" | "status" | "title" | "played_at" | "rules" | "players" | "winners"
> {
  your_seat: number | null;
  imported: boolean;
  has_replay: boolean;
}

interface MatchRow extends MatchSummary {
  round_count: number;
}

type PastMatch = Match & MatchSummary;

interface PlayerStats {
  player_key: string;
  name: string;
  bot: string | null;
  you: boolean;
  matches: number;
  wins: number;
  win_rate: number | null;
  average_place: number | null;
  rounds: number;
  points_per_round: number | null;
  calls: number;
  successful_calls: number;
  call_success_rate: number | null;
  assafs_made: number;
  assafs_suffered: number;
  halvings: number;
  best_streak: number;
  current_streak: number;
  recent_form: { match_id: string; place: number; player_count: number; won: boolean }[];
}

interface RatedPlayer extends PlayerStats {
  rating: number;
  provisional: boolean;
}

/** Set by the page: the place on the leaderboard, and the `seat` whose colour they wear. */
type RankedPlayer = RatedPlayer & { rank: number; seat: number };

interface HeadToHead {
  match_count: number;
  ties: number;
  a: PlayerStats & { ahead: number };
  b: PlayerStats & { ahead: number };
}

interface ReplayStep {
  type: "deal" | "turn" | "yaniv" | "resign" | "turn_limit";
  seat: number | null;
  played_by: "player" | "bot" | "autoplay" | "timeout" | null;
  discard: string[] | null;
  draw: string | null;
  drawn: string | null;
  slapped: string | null;
  new_stock: string[] | null;
  /** After the step. */
  table: {
    hands: (string[] | null)[];
    hand_totals: (number | null)[];
    discard: string[];
    stock_count: number;
    turn_seat: number | null;
  };
}

interface ReplayRound {
  number: number;
  starter: number;
  /** Before the round. */
  totals: number[];
  result: ScoredRound | null;
  steps: ReplayStep[];
}

interface Replay extends Pick<
  MatchSummary,
  "id" | "played_at" | "rules" | "players" | "winners" | "your_seat"
> {
  rounds: ReplayRound[];
}

/** One position of a replay: `move` 0 is the round's deal. */
interface Frame {
  round: ReplayRound;
  move: number;
  step: ReplayStep;
}
