interface GamePlayer extends Seated {
  bot: string | null;
  total: number;
  out: boolean;
  out_reason: "limit" | "left" | null;
  place: number;
  card_count: number;
  known_cards: string[];
  autoplay: boolean;
}

interface GameTurn {
  seat: number;
  discard: string[];
  draw: string;
  slapped: string | null;
  /** Known only of the turns that this page saw being played. */
  played_by?: string;
  /** Likewise, and only of the viewer's own. */
  drawn?: string;
}

interface GameRound extends ScoredRound {
  hands: (string[] | null)[];
}

interface GameSummary {
  id: string;
  status: "waiting" | "playing" | "finished";
  version: number;
  played_at: string;
  rematch_id: string | null;
  your_seat: number | null;
  players: GamePlayer[];
  round_number: number;
  turn_seat: number | null;
  winners: number[];
}

interface Game extends GameSummary {
  codes: { player: string | null; spectator: string };
  rules: Rules;
  host_seat: number;
  turn_seconds: number | null;
  bot_delay_ms: number;
  hints: boolean;
  you: { seat: number; hand: string[]; hand_total: number } | null;
  deadline: string | null;
  away_at: string | null;
  stock_count: number;
  discard: string[];
  round_turns: GameTurn[];
  legal: { yaniv: boolean; discards: string[][]; draws: string[] } | null;
  last_round: GameRound | null;
}

interface GameHint {
  yaniv: boolean;
  discard: string[] | null;
  draw: string | null;
  slapdown: boolean;
  reasons: { code: string; text: string }[];
}

/** One of a game's faces: the lobby, the table, the showdown or the ending. */
interface GameScene {
  element: HTMLElement;
  draw(): void;
}

/** What the last game was started with. */
interface GameSetup {
  friends: boolean;
  opponents: number;
  level: string;
  rules: Rules;
  turn_seconds: number | null;
  bot_delay_ms: number;
  hints: boolean;
}
