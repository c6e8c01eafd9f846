/** Cards are codes with spaces between. It takes `draw` from the discard, or `drawn` from the stock. */
interface LessonTurn {
  discard: string;
  draw?: string;
  drawn?: string;
  asks?: [string, string];
}

interface LessonDeal {
  totals: number[];
  hands: string[];
  discard: string;
  turns: LessonTurn[];
  /** The name of the message that asks for the call. */
  call: string;
}
