type Review = Schemas["Review"];
type Decision = Review["decisions"][number];
type Grade = Decision["grade"];
/** The position before a mistake, with the price of every legal move. */
type Retry = NonNullable<Decision["retry"]>;
type PlainMove = Decision["played"];
type PricedMove = Retry["moves"][number];
type Progress = Api.Answer<"get", "/me/accuracy">;
type Analysis = Api.Answer<"post", "/analyse">;

/** A total is NaN while what was typed for it is no number. */
interface Rival {
  name: string;
  card_count: number;
  known_cards: string[];
  total: number;
}

/** What a player at a real table can see. The first rival plays next. */
interface Position {
  rules: Rules;
  hand: string[];
  discard: string[];
  total: number;
  rivals: Rival[];
  seen: string[];
  thrown_group: boolean;
}

type Habit = Review["habits"][number];
type PastMistake = Habit["example"];

interface Moment {
  round: number;
  step: number;
}

/** A mistake, with all that its player could see. */
interface Puzzle {
  game: Pick<Game | Replay, "id" | "rules" | "your_seat"> & {
    players: (Game | Replay)["players"][number][];
  };
  seat: number;
  seats_in: number[];
  turns: Schemas["ReviewedTurn"][];
  decision: Decision;
  retry: Retry;
}
