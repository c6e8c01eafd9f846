/** A game in which it is the user's turn. */
interface WaitingTurn {
  id: string;
  /** The other people's names. */
  players: string[];
  solo: boolean;
}

/** All that waits for the user, as the tabs pass it to one another. */
interface Waiting {
  turns: WaitingTurn[];
  invitations: Invitation[];
}

/** What the alerts keep of each unfinished game. */
interface FollowedGame extends WaitingTurn {
  version: number;
  startedAt: number;
  seat: number | null;
  due: boolean;
  autoplay?: boolean;
  dealt?: Schemas["PlayerData"][];
}

interface HTMLElementTagNameMap {
  "yaniv-alerts": HTMLElement;
}
