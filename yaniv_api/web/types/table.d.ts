/** A turn that this page saw being played has the rest of its event too. */
type GameTurn = Schemas["PublicTurn"] & Partial<Schemas["TurnPlayedData"]>;

/** One of a game's faces: the lobby, the table, the showdown or the ending. */
interface GameScene {
  element: HTMLElement;
  draw(): void;
}

/** What the last game was started with. */
interface GameSetup {
  friends: boolean;
  opponents: number;
  level: Schemas["BotLevel"];
  rules: Rules;
  turn_seconds: number | null;
  bot_delay_ms: number;
  hints: boolean;
}
