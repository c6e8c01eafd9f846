type Group = Schemas["Group"];
type GroupMember = Schemas["GroupMember"];
type Person = Schemas["Person"];
type Season = Schemas["Season"];

/** Someone for a seat. A newcomer has no `person` until the server has heard of them. */
interface Who {
  name: string;
  person?: string | null;
}

/** What a phone keeps of the next game's setup, and of the last. */
interface Lineup {
  slow?: boolean;
  players: Who[];
  last: Who[];
}
