/** A round of a stored match. Only old events lack these fields. */
type StoredRound = ScoredRound & Required<Pick<ScoredRound, "id" | "adjustments" | "note">>;

/** The server's come with a `detail`; the page words its own. */
type Warning = Omit<Schemas["SheetWarning"], "detail"> & { detail?: string };

type Stake = Schemas["Stake"];

type CardPlayer = SheetPlayer & RecordedPlayer;

/** What the sheet, the chart and the scoreboard draw. */
interface DrawnSheet extends Omit<Sheet, "warnings"> {
  warnings: Warning[];
  corrected_rounds?: string[];
}

/** A scorecard as the server gave it, or with this phone's changes scored on top. */
interface Card extends Omit<Scorecard, "players" | "rounds" | "warnings" | "may"> {
  /** Absent until the server has been heard on it, and from what release 1.1 stored. */
  may?: Scorecard["may"];
  players: CardPlayer[];
  rounds: StoredRound[];
  warnings: Warning[];
  provisional?: boolean;
}

/** What happened in a round, by each player's id. */
interface Played {
  caller: string | null;
  hands: Record<string, number>;
  sat_out: string[];
  adjustments: Record<string, number>;
  note: string;
}

type RecordedRound = Played & { id: string };

type RecordedPlayer = Partial<MatchPlayer> &
  Pick<MatchPlayer, "id" | "name" | "starting_total" | "joined_after_round" | "left_after_round">;

/** What happened at the table, with players and rounds named by id. */
interface MatchRecord extends Pick<
  Scorecard,
  "title" | "note" | "played_at" | "rules" | "stopped"
> {
  /** Given only when it is started. */
  group?: string | null;
  stake?: Stake | null;
  players: RecordedPlayer[];
  seating: string[];
  rounds: RecordedRound[];
}

type PlayerFields = Pick<
  Schemas["PlayerChangeRequest"],
  "name" | "person" | "starting_total" | "left"
>;

type CardFields = Partial<Omit<MatchRecord, "group" | "rules" | "players" | "rounds">> & {
  rules?: Partial<Rules>;
};

/** What someone asked for. `id` is the round's or the player's, and "" for the scorecard itself. */
type Intent = { id: string } & (
  | {
      type: "add";
      round: Played;
      /** The round that it goes ahead of, and its number for when that one is gone. */
      before?: string;
      number: number;
      /** Other phones' rounds that may be this one. It waits until a person has said. */
      rivals: string[];
    }
  | {
      type: "correct";
      round: Played;
      was: Played;
      number: number;
      /** It was entered as a new round, and then chosen over another phone's. */
      entered?: boolean;
    }
  | { type: "delete"; was: Played; number: number }
  | { type: "join"; fields: Who & { starting_total: number } }
  | { type: "player"; fields: PlayerFields }
  | { type: "remove" }
  | { type: "card"; fields: CardFields }
);

/** An intent in the queue. */
type Change = Intent & {
  key: string;
  /** The round that it must follow. */
  after?: string;
  /** Rounds with the same hands that are known to be other rounds. */
  distinct?: string[];
  /** It is not to be folded into an earlier change, since those in between rest on that one. */
  apart?: boolean;
  /** Why the server refused it, in which version. */
  refusal?: { version: number; detail: string };
};

type AddRound = Extract<Change, { type: "add" }>;

interface ChangeRequest {
  method: Api.Method;
  route: string;
  body?: object;
  /** Its Idempotency-Key. */
  key: string;
}

/** Why a change cannot go. The rest fills in the sentence that `code` names. */
interface Obstacle {
  code: string;
  name?: string;
  number?: number;
  hand?: number;
  most?: number;
  detail?: string;
  /** The round as another phone left it. */
  theirs?: RecordedRound;
  /** The id of the player who already has the name. */
  player?: string;
}

interface Held {
  change: Change;
  obstacle: Obstacle;
}

/** One row of two phones' rounds, side by side. */
interface Pair {
  mine?: AddRound;
  theirs?: RecordedRound;
  equal?: boolean;
}

/** Which of a pair to keep. */
type Choice = "theirs" | "mine" | "both";

/** Whose rounds were played first, of those that both phones keep. */
type Order = "theirs" | "mine";

interface Undone {
  id: string;
  number: number;
  round: Played;
}

/** A round being typed. Players are named by id. */
interface Entry {
  /** Tells one opening of the keypad from another. */
  key: string;
  mode: "add" | "correct" | "insert";
  id: string;
  number: number;
  caller: string | null;
  players: string[];
  /** A sum such as "10+4", or SAT_OUT. */
  typed: Record<string, string>;
  /** The player that the keys type for. */
  at: string;
  /** The next digit replaces what the player has. */
  replacing: boolean;
  /** The rounds that were on the sheet when typing began. */
  known: string[];
  before?: string;
  /** Players who have left, but were there for this round before it was undone. */
  recalled?: string[];
  /** Names that were removed, which sit it out unseen. */
  removed?: string[];
  /** Players whose hands were typed under another caller, at whom Next still stops. */
  unchecked?: string[];
  /** What a correction found. */
  was?: Played;
}

/** What a phone keeps of a scorecard. */
interface Kept {
  format: 2;
  view: Card;
  queue: Change[];
  /** The change whose answer is awaited, and the version that it was sent against. */
  sent?: { change: Change; version: number; request: ChangeRequest };
  /** The last few rounds that were entered on this phone. */
  entered: string[];
  /** What the open keypad holds. */
  entry?: Entry;
  /** A new round whose keypad was closed halfway. */
  draft?: Pick<Entry, "known" | "typed"> & Partial<Pick<Entry, "caller" | "unchecked">>;
  undone?: Undone[];
  /** The scorecard that this phone started it from. */
  rematch_of?: string;
  /** The id that this phone gave it, which may still be in an address. */
  started_as?: string;
  /** The body that will create it, while the server has yet to hear of it. */
  pending_create?: Schemas["NewScorecardRequest"];
  /** The ids in `view` were made up here, for want of the server's. */
  stand_ins?: boolean;
  opened: number;
}

type RoundV1 = Pick<Round, "caller" | "hand_totals" | "sat_out">;

/** The same, as version 1 stored it. Its view has no ids. */
interface KeptV1 extends Pick<Kept, "view" | "started_as" | "opened"> {
  queue: (RoundV1 & {
    number: number;
    key: string;
    tried?: boolean;
    withdrawn?: boolean;
    refusal?: object;
  })[];
  entry?: Pick<Entry, "number" | "replacing" | "typed"> & {
    mode: Entry["mode"] | "queued";
    caller: number | null;
    seats: number[];
    at: number;
    found?: RoundV1;
    key?: string;
  };
  draft?: Pick<Entry, "number" | "typed">;
  allowance?: number;
  unborn?: Kept["pending_create"];
}

/** A match in an export, with every rule. */
interface ExportEntry
  extends
    Pick<Card, "id" | "kind" | "played_at" | "rules">,
    Partial<Pick<Card, "title" | "note" | "stopped" | "seating" | "your_seat">> {
  origin_id?: string | null;
  players: (Pick<RecordedPlayer, "name"> &
    Partial<Pick<RecordedPlayer, "starting_total" | "joined_after_round" | "left_after_round">> &
    Pick<Schemas["ExportedPlayerRequest"], "identity" | "bot" | "absent">)[];
  rounds: Schemas["RoundRequest"][];
}
