/** A round on its way to the server. */
interface Queued extends Round {
  number: number;
  /** Its Idempotency-Key. */
  key: string;
  /** It has been sent, so the server may have it although no answer came. */
  tried?: boolean;
  /** It was undone after it was tried. */
  withdrawn?: boolean;
  refusal?: { code: string; detail: string };
}

/** A round being typed. */
interface Entry {
  mode: "add" | "correct" | "insert" | "queued";
  number: number;
  caller: number | null;
  seats: number[];
  /** By seat: a sum such as "10+4", or SAT_OUT. */
  typed: Record<number, string>;
  /** The seat that the keys type for. */
  at: number;
  /** The next digit replaces what the seat has. */
  replacing: boolean;
  /** What a correction or an insert found at `number`, and in which version. */
  found?: Round;
  version?: number;
  /** The queued round that this replaces. */
  key?: string;
}

/** What a phone keeps of a scorecard. */
interface Kept {
  view: Scorecard;
  queue: Queued[];
  /** What the open keypad holds. */
  entry?: Entry;
  /** A new round whose keypad was closed halfway. */
  draft?: Pick<Entry, "number" | "typed">;
  /** A higher `yaniv_max`, to be sent before the queue. */
  allowance?: number;
  /** The id that this phone gave it, which may still be in an address. */
  started_as?: string;
  /** The body that will create it, while the server has yet to hear of it. */
  unborn?: Schemas["NewScorecardRequest"];
  opened: number;
}
