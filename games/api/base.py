from functools import partial
from uuid import UUID

from games.api.outputs import GameSerializer
from games.services.presence import LINGER_SECONDS, POLL_SECONDS, presence
from games.view import present_game
from scoring.api.matches import MatchView
from scoring.matches.loaded import LoadedMatch
from scoring.matches.reading import read_as_member, with_seats
from scoring.models import Kind
from yaniv_api.core.types import Json

OK = {200: GameSerializer}
CREATED = {201: GameSerializer}


class BaseGameView(MatchView):
    kind = Kind.GAME

    def present(self, loaded: LoadedMatch, user_id: UUID) -> Json:
        return present_game(loaded, user_id)

    def note_visit(self, match_id: UUID, stays: bool) -> None:
        presence.note(match_id, self.user.pk, LINGER_SECONDS if stays else POLL_SECONDS)

    def load(self, match_id: UUID) -> LoadedMatch:
        read = partial(read_as_member, self.user.pk, match_id, "match__game")
        return self.of_this_kind(with_seats(read))
