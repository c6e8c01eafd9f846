// The shapes of the API's answers that more than one area reads. Nothing here is served.

interface Reduction {
  at: number;
  to: number;
}

interface Rules {
  limit: number;
  yaniv_max: number;
  assaf_penalty: number;
  zero_on_assaf: "nobody" | "assafers" | "lowest";
  halving: boolean;
  reductions: Reduction[];
  ending: "last_standing" | "first_out";
  third_yaniv_bonus: number;
  hand_size: number;
  jokers: number;
  decks: number | null;
  face_cards: "ten" | "ranked";
  jokers_in_sets: boolean;
  take_any_from_set: boolean;
  slapdown: boolean;
}

interface RuleOption {
  name: keyof Rules;
  type: "integer" | "boolean" | "choice" | "reductions";
  description: string;
  minimum: number | null;
  maximum: number | null;
  choices: string[];
  nullable: boolean;
  affects_scoring: boolean;
}

interface RulesReference {
  defaults: Rules;
  presets: Record<string, Rules>;
  options: RuleOption[];
}

interface Seated {
  seat: number;
  name: string;
}

interface SheetPlayer extends Seated {
  starting_total: number;
  joined_after_round: number;
  left_after_round: number | null;
  total: number;
  out: boolean;
  out_reason: "limit" | "left" | null;
  place: number;
  player_key?: string;
  claimed_by?: string | null;
  bot?: string | null;
}

interface Round {
  caller: number | null;
  hand_totals: (number | null)[];
  sat_out: number[];
}

interface Result {
  seat: number;
  points: number;
  reduction: Reduction | null;
  bonus: number;
  total: number;
  out: boolean;
}

interface ScoredRound extends Round {
  number: number;
  assaf: boolean;
  assafers: number[];
  counted: boolean;
  results: Result[];
  /** Set by the page, on a round that the server has yet to score. */
  provisional?: boolean;
}

interface Sheet {
  rules: Rules;
  reductions_in_force: Reduction[];
  status: "waiting" | "playing" | "finished";
  stopped: boolean;
  players: SheetPlayer[];
  rounds: ScoredRound[];
  next_starter: number | null;
  winners: number[];
  warnings: { code: string; detail: string; round: number | null; seat: number | null }[];
}

interface Match extends Sheet {
  id: string;
  kind: "scorecard" | "game";
  version: number;
  title: string;
  note: string;
  played_at: string;
  rematch_id: string | null;
}

interface Member {
  id: string;
  name: string;
  role: "owner" | "scorer" | "viewer";
  seat: number | null;
}

interface Scorecard extends Match {
  role: Member["role"];
  your_seat: number | null;
  codes: { scorer: string | null; viewer: string };
  members: Member[];
}

interface MatchEvent {
  seq: number;
  type: string;
  at: string;
  data: any;
}

interface User {
  id: string;
  name: string;
  username: string | null;
  guest: boolean;
}

interface FieldError {
  pointer: string;
  code: string;
  detail: string;
}

interface ListPage<Row> {
  results: Row[];
  next: string | null;
  previous: string | null;
}
