type SharedMatch = DrawnSheet &
  Pick<PastMatch, "id" | "title" | "played_at" | "status"> & { stake?: Stake | null };

type Standing = Schemas["PublicStanding"];

/** A league table, best first. */
interface SharedTable {
  title: string;
  /** The season, or whatever else narrows it, in words. */
  period?: string;
  match_count: number;
  /** Whether the first is ahead by more than luck explains. */
  clear: boolean;
  standings: (Standing & Pick<RankedPlayer, "player_key" | "seat">)[];
  /** The route that has its chart. */
  ratings: `/stats/ratings?${string}`;
}

interface LinkSwitch {
  path: `/matches/${string}/public-link` | `/groups/${string}/public-link`;
  /** Whether this user may turn it on and off. */
  mine: boolean;
  /** The season that the link should open on. */
  season?: string;
}

type Shareable = ({ match: SharedMatch } | { table: SharedTable }) & { link?: LinkSwitch };

/** A match or a table in the page's language, ready to be written out or drawn. */
interface Summary {
  headline: string;
  title: string;
  date: string;
  facts: string[];
  /** Whether the first places have been earned, rather than held for now. */
  decided: boolean;
  rows: SummaryRow[];
  /** What the rows leave out or leave unexplained, or "". */
  footnote: string;
  /** Who pays whom. Only the text has it, since a picture is passed on further. */
  dues: string[];
  chart: SummaryChart | null;
}

interface SummaryRow extends Seated {
  place: number;
  figure: string;
  note: string;
  won: boolean;
}

interface SummaryChart {
  caption: string;
  lines: { row: SummaryRow; points: { x: number; y: number }[] }[];
  /** What the height covers at the least. */
  range: [number, number];
  limit?: { y: number; label: string };
  /** Along the bottom. */
  labels: { x: number; label: string }[];
}
