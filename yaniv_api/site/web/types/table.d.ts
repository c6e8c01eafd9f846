/** A turn that this page saw being played has the rest of its event too. */
type GameTurn = Schemas["PublicTurn"] & Partial<Schemas["TurnPlayedData"]>;

/** One of a game's faces: the lobby, the table, the showdown or the ending. */
interface GameScene {
  element: HTMLElement;
  draw(): void;
}

/** How long a table waits. Patience matters only with no timer. */
interface Timing {
  turn_seconds: number | null;
  patience_seconds: number;
}

/** What the last game was started with. */
interface GameSetup {
  friends: boolean;
  opponents: number;
  level: Schemas["BotLevel"];
  rules: Rules;
  listed: boolean;
  bot_delay_ms: number;
  hints: boolean;
  hints_among_friends: boolean;
  slow: boolean;
}

/** Words beside the piles. The first line leads. */
interface TableNote {
  lines: string[];
  close?: () => void;
  isWarning?: boolean;
}
