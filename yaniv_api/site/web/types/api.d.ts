// Short names for the API's shapes, which `make schema` generates. Nothing here is served.

type Schemas = import("../../../../openapi/schema.js").components["schemas"];

type FieldError = Schemas["FieldError"];
type Game = Schemas["Game"];
type GameEvent = Schemas["GameEvent"];
type GameHint = Schemas["Hint"];
type GamePlayer = Schemas["GamePlayer"];
type GameRound = Schemas["LastRound"];
type GameSummary = Schemas["GameSummary"];
type HeadToHead = Schemas["HeadToHead"];
type Invitation = Schemas["Invitation"];
type MatchPlayer = Schemas["MatchPlayer"];
type MatchRow = Schemas["MatchSummary"];
type Member = Schemas["Member"];
type OpenTable = Schemas["Lobby"];
type PastMatch = Schemas["MatchSheet"];
type RatedPlayer = Schemas["RatedPlayer"];
type Reduction = Schemas["Reduction"];
type Replay = Schemas["Replay"];
type ReplayRound = Schemas["ReplayRound"];
type ReplayStep = Schemas["ReplayStep"];
type Result = Schemas["RoundResult"];
type RuleOption = Schemas["RuleOption"];
type Rules = Schemas["Rules"];
type RulesReference = Schemas["RuleBook"];
type Scorecard = Schemas["Scorecard"];
type Sheet = Schemas["Sheet"];
type SheetPlayer = Schemas["SheetPlayer"];
type User = Schemas["User"];

type Round = Required<Schemas["RoundRequest"]>;
type Seated = Pick<SheetPlayer, "seat" | "name"> & { bot?: string | null };

/** The page sets `provisional` on a round that the server has yet to score. */
type ScoredRound = Schemas["ScoredRound"] & { provisional?: boolean };
