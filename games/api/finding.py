"""Getting to a table: by its code, from the open ones, or by Quick game."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from games.api.base import CREATED, OK, BaseGameView
from games.api.inputs import QuickGameInput
from games.api.outputs import LobbyPageSerializer
from games.services import lobby, open_tables
from games.view import present_open_tables
from scoring.api.inputs import JoinInput, VersionInput
from yaniv_api.core.api.pagination import PageQuery, paginate
from yaniv_api.core.http.routes import PLAY, READ, route


class JoinView(BaseGameView):
    error_statuses = (429,)

    @route("join_game", PLAY, request=JoinInput, responses=OK)
    def post(self, request: Request) -> Response:
        """Take a seat, or watch: the code decides. Joining again changes nothing."""
        return self.join(lobby.join)


class WatchView(BaseGameView):
    error_statuses = (429,)

    @route("watch_game", PLAY, request=JoinInput, responses=OK)
    def post(self, request: Request) -> Response:
        """Watch, with either code: say, when a player's link is opened after the deal."""
        return self.join(lobby.watch)


class OpenTablesView(BaseGameView):
    @route(
        "list_open_tables",
        READ,
        PLAY,
        parameters=[PageQuery],
        responses={200: LobbyPageSerializer, 304: None},
    )
    def get(self, request: Request) -> Response:
        """The public lobbies with a free seat, from the one whose seats changed last.

        It leaves out those whose people have all gone: nobody is `connected`, and the seats have
        not changed for 15 seconds.

        To keep the list live, ask every few seconds with its `ETag` in `If-None-Match`.
        """
        page = paginate(
            request,
            PageQuery.read(request.query_params),
            open_tables.on_offer(self.user.pk).select_related("match", "organiser"),
            ("waiting_since", "match_id"),
            lambda games: present_open_tables(games, self.user.pk),
        )
        return Response(page)


class SitView(BaseGameView):
    error_statuses = (429,)

    @route("sit", PLAY, request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """Take a seat with no code: at a public table, at one that you host, or in a group's lobby
        that expects the person whom you have claimed. In a rematch, this says that you have come.
        """
        return self.write(
            id,
            None,
            lambda loaded, body: lobby.sit_without_code(loaded, self.user, **body),
            own_version_check=True,
        )


class QuickGameView(BaseGameView):
    error_statuses = (429,)

    @route("quick_game", PLAY, request=QuickGameInput, responses=CREATED)
    def post(self, request: Request) -> Response:
        """Sit at the open table with the most people, or open one for four.

        Two who ask at once meet at one table, and asking again gives the one where you wait. It
        passes over slow games, and tables whose seats have not changed for 15 minutes.
        """
        return self.create(QuickGameInput, lambda body: open_tables.quick_game(self.user, **body))
