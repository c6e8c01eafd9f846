"""Every `code` that a problem can carry, with its status and what a client should do."""

from enum import Enum


class Code(Enum):
    MALFORMED_REQUEST = 400, "The request could not be read. Send a JSON object as the body."
    INVALID = 400, "A value is missing, unknown or impossible. `errors` points at each one."
    AMBIGUOUS_DATE = 400, "A sheet's dates could have the day or month first. Send `date_order`."
    AMBIGUOUS_SHEET = 400, "A sheet leaves a question open. `errors` says how to answer each."
    NOT_AUTHENTICATED = 401, "Send `Authorization: Bearer <token>`. `POST /auth/guest` gives one."
    INVALID_TOKEN = 401, "The token is mistyped or was revoked. Sign in again."
    INVALID_CREDENTIALS = 401, "The username and the password or code do not match an account."
    FORBIDDEN = 403, "Your role in this match or group does not allow that."
    INSUFFICIENT_SCOPE = 403, "The token's `scopes` do not cover this route. Use another token."
    HINTS_DISABLED = 403, "This table was created with `hints` off."
    NOT_FOUND = 404, "Nothing is at this address, or the match is not one of yours."
    UNKNOWN_CODE = 404, "The code is mistyped, replaced, used up or expired."
    METHOD_NOT_ALLOWED = 405, "The `Allow` header lists the methods that this route takes."
    REQUEST_TIMEOUT = 408, "The body stopped arriving. Send the request again."
    STALE_VERSION = 409, "The match has moved on to `version`. Read it again, then decide."
    ROUND_ALREADY_SCORED = 409, "That round number is taken. Read the scorecard and compare."
    ROUND_CHANGED = 409, "That round has changed since your `version`. Read it again, then decide."
    CANNOT_PUT_BACK = 409, "Only a change with `can_put_back` can be. Read the changes again."
    MATCH_FINISHED = 409, "The match is over. Correct it, reopen it, or start a rematch."
    MATCH_NOT_FINISHED = 409, "Replays and rematches wait for the end of the game."
    GAME_NOT_STARTED = 409, "The game is still in its lobby."
    GAME_ALREADY_STARTED = 409, "The table is fixed once play starts. Resign to leave it."
    NOT_YOUR_TURN = 409, "Wait until the view's `legal` is not null."
    TABLE_FULL = 409, "No seat is free, or the deck would be too small for another hand."
    NOT_ENOUGH_PLAYERS = 409, "A match needs two players. Add a bot or invite someone."
    PLAYER_OUT = 409, "That player is already out of the match."
    PLAYER_NOT_AWAY = 409, "A bot may take a seat once its player has kept the table waiting."
    SEAT_TAKEN = 409, "Someone else has claimed that seat."
    ALREADY_SEATED = 409, "You hold another seat in this match. Release it first."
    SEAT_IN_USE = 409, "After round 1 only an unused last seat can go. Mark others as having left."
    OWNER_CANNOT_LEAVE = 409, "An owner deletes a scorecard, and hands on or deletes a group."
    PERSON_IN_USE = 409, "That person is in a match, a merge or a payment. Archive them instead."
    SHARED_TABLE = 409, "Two players who sat at one table cannot be one person."
    ALREADY_IN_GROUP = 409, "A match is in one group at most. Take it out of the other first."
    LIMIT_REACHED = 409, "There is no room for another. `detail` states the limit."
    USERNAME_TAKEN = 409, "Choose another username, or sign in."
    ALREADY_REGISTERED = 409, "The token sent belongs to an account, not to a guest."
    NOT_REGISTERED = 409, "A guest has no password. Register first."
    BODY_TOO_LARGE = 413, "The body is over this route's limit, which `detail` states."
    ILLEGAL_DISCARD = 422, "The cards are not in your hand, or are not one card, a set or a run."
    ILLEGAL_DRAW = 422, "Draw from the stock, or take one of the cards in `legal.draws`."
    HAND_TOO_HIGH = 422, "Calling Yaniv needs a hand of at most `yaniv_max`."
    IDEMPOTENCY_KEY_REUSED = 422, "The key was used for another request. Make a new key for each."
    RATE_LIMITED = 429, "Too many attempts. Wait for the seconds in `Retry-After`."
    TOO_MANY_GAMES = 429, "Finish, leave or resign one of your open games."
    TOO_MANY_STREAMS = 429, "Close one of your streams or long polls."
    SERVER_ERROR = 500, "A fault in the server. Retrying with the same `Idempotency-Key` is safe."
    UNAVAILABLE = 503, "The server is busy or away. Retry after `Retry-After`, with the same key."

    def __init__(self, status: int, explanation: str) -> None:
        self.status = status
        self.explanation = explanation

    @property
    def slug(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def uri(self) -> str:
        return f"/api/v1/problems/{self.slug}"
