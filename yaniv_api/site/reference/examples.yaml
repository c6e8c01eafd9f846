# By component. Every request has one, since the docs page would otherwise make up a `version`.

GuestRequest: {name: Ana}
RegisterRequest: {username: ana, password: three low cards}
LoginRequest: {username: ana, password: three low cards}
DeviceLinkRequest: {code: 5TQ8M2XW0KDA}
UserChangeRequest: {name: Anat}
RecoveryRequest: {username: ana, code: 7K2M-9QXA-4TRB-0HZC-5DNE, password: a run of hearts}
PasswordRequest: {password: three low cards}
PasswordChangeRequest: {current_password: three low cards, new_password: a run of hearts}
NewTokenRequest: {name: My bot}
ShareLinkRequest: {path: "/score/join#7K2M9QXA"}
VersionRequest: {}
RematchRequest: {}
JoinRequest: {code: 7K2M9QXA}

RecordRequest:
  rules: {limit: 100}
  players: [{name: Ana}, {name: Ben, starting_total: 97}]
  rounds: [{caller: 0, hand_totals: [4, 3]}]
NewScorecardRequest: {title: Friday, rules: {preset: israeli}, players: [{name: Ana}, {name: Ben}]}
ScorecardChangeRequest: {rules: {limit: 200}}
NewRoundRequest: {number: 1, caller: 0, hand_totals: [4, 12]}
RoundCorrectionRequest: {caller: 0, hand_totals: [4, 21], version: 2}
RoundChangeRequest: {caller: 0, hand_totals: [4, 21]}
LatePlayerRequest: {name: Cy}
PlayerChangeRequest: {left: true}

NewGameRequest: {bots: [normal, strong], bot_delay_ms: 0}
GameChangeRequest: {patience_seconds: 259200}
QuickGameRequest: {}
StartRequest: {}
NewInvitationRequest: {username: ben}
DeclineRequest: {}
InvitationSettingsChangeRequest: {accept_from: groups}
BotRequest: {level: strong}
TurnRequest: {discard: [KH, KS], draw: stock}

NewWebhookRequest: {url: "https://example.com/yaniv", events: [your_turn, invited]}
PushSubscriptionRequest:
  endpoint: https://push.example.com/send/4f9b30
  keys:
    p256dh: BB62jx58hq2XkmFksfOHmeaZyku25jkeMRFfD0eiyj5nzTdpOegT9JDO8rO0UAICiPxzpxPif8WIu7H2TN3kTN8
    auth: QNMReQneesLjVJIy2qkw0w

NewGroupRequest: {name: Friday nights, people: [{name: Ana}, {name: Ben}], tz: Asia/Tokyo}
GroupChangeRequest: {rules: {limit: 200}}
GroupVersionRequest: {}
GroupJoinRequest: {code: 7K2M9QXA}
GroupMemberChangeRequest: {role: viewer}
NewPersonRequest: {name: Cy}
PersonChangeRequest: {archived: true}
NewSeasonRequest: {name: Spring, since: "2026-03-01", until: "2026-05-31"}
SeasonChangeRequest: {until: "2026-06-30"}
NewPaymentRequest: {from: Ben, to: Ana, currency: ILS, amount: 1200}
GroupMatchesRequest: {ids: [6f1d2c3a-7b48-4e5f-8a90-1b2c3d4e5f60], dry_run: true}
NewMergeRequest: {keys: [Ben, Benny]}

ExportRequest:
  format: yaniv-matches
  version: 1
  matches:
    - id: 6f1d2c3a-7b48-4e5f-8a90-1b2c3d4e5f60
      kind: scorecard
      played_at: "2026-03-14T20:00:00Z"
      players: [{name: Ana}, {name: Ben}]
      rounds: [{caller: 0, hand_totals: [4, 12]}]
      stopped: true

SignIn:
  token: yaniv_this-is-only-an-example
  user:
    id: 0b9c6d0e-52f1-4c57-9a53-3f6f2f1e8a10
    name: Ana
    username: null
    guest: true
    is_bot: false
    has_recovery_code: false

Account:
  token: yaniv_this-is-only-an-example
  recovery_code: 7K2M-9QXA-4TRB-0HZC-5DNE
  user:
    id: 0b9c6d0e-52f1-4c57-9a53-3f6f2f1e8a10
    name: Ana
    username: ana
    guest: false
    is_bot: false
    has_recovery_code: true

ScoredRound:
  number: 1
  caller: 0
  hand_totals: [4, 3]
  sat_out: []
  assaf: true
  assafers: [1]
  counted: true
  results:
    - {seat: 0, points: 34, reduction: null, bonus: 0, total: 34, out: false}
    - {seat: 1, points: 3, reduction: {at: 100, to: 50}, bonus: 0, total: 50, out: false}

SheetPlayer:
  seat: 0
  name: Ana
  starting_total: 0
  joined_after_round: 0
  left_after_round: null
  total: 34
  out: false
  out_reason: null
  place: 1
  took_part: true

GamePlayer:
  id: 0b7e5c1a-93d4-4f62-8c57-2a6d1e4f9b30
  seat: 1
  name: Normal bot
  bot: normal
  is_bot: true
  present: true
  connected: true
  player_key: "bot:normal"
  person: null
  total: 12
  out: false
  out_reason: null
  place: 2
  card_count: 3
  known_cards: [2C]
  autoplay: false
  late_turns: 0

GameCodes: {player: 7K2M9QXA, spectator: D4WZ08RT}
ScorecardCodes: {scorer: 7K2M9QXA, viewer: D4WZ08RT}
OwnSeat: {seat: 0, hand: [AH, 4C, KH, KS], hand_total: 25}
PublicTurn: {seat: 1, discard: [3D, 4D, 5D], draw: 2C, slapped: null}
LegalMoves:
  yaniv: false
  discards: [[AH], [4C], [KH], [KS], [KH, KS]]
  draws: [stock, 3D, 5D]
PositionRequest:
  hand: [AC, 4H]
  discard: [9S]
  total: 42
  rivals: [{card_count: 2, known_cards: [2C], total: 61}, {card_count: 4, total: 18}]
