"""What the scorecard and game routes share: lock, check, call a service, save and show."""

from collections.abc import Callable
from typing import ClassVar
from uuid import UUID

from rest_framework.response import Response

from scoring.api.base import NO_CONTENT, Done, WriteView
from scoring.api.inputs import JoinInput, VersionInput
from scoring.matches import access, membership
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import lock
from scoring.models import Kind
from yaniv_api.accounts.models import User
from yaniv_api.core.api.fields import Input
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.limits import client_address
from yaniv_api.core.types import Json

# It may return another match to answer with, such as a rematch.
Service = Callable[[LoadedMatch, Json], LoadedMatch | None]


class MatchView(WriteView):
    kind: ClassVar[Kind]

    def present(self, loaded: LoadedMatch, user_id: UUID) -> Json:
        raise NotImplementedError

    def load(self, match_id: UUID) -> LoadedMatch:
        raise NotImplementedError

    def note_visit(self, match_id: UUID, stays: bool) -> None:
        """For a kind of match that shows who has it open. A stream or a long poll `stays`."""

    def show(self, id: UUID) -> Json:
        return self.present(self.load(id), self.user.pk)

    def of_this_kind(self, loaded: LoadedMatch | None) -> LoadedMatch:
        if not loaded or not loaded.is_live(self.kind):
            raise Problem.not_found()
        return loaded

    def create(self, shape: type[Input], service: Callable[[Json], LoadedMatch]) -> Response:
        return self.once(lambda: self._save(service(self.read_body(shape)), 201), 201)

    def write(
        self,
        match_id: UUID,
        right: access.Right | None,
        service: Service,
        shape: type[Input] = VersionInput,
        status: int = 200,
        own_version_check: bool = False,
    ) -> Response:
        """With no `right`, the writer need not be a member yet.

        With `own_version_check`, `version` stays in the body for the service to judge.
        """

        def act() -> Done:
            loaded = self.of_this_kind(lock(match_id))
            if right:
                access.require(loaded, self.user.pk, right)
            body, loaded.author = self.read_body(shape), self.user
            if not own_version_check:
                loaded.require_version(body.pop("version", None))
            if (other := service(loaded, body)) and other is not loaded:
                loaded.save()
            return self._save(other or loaded, status)

        return self.once(act, status)

    def join(self, service: Callable[[LoadedMatch, User, str], None]) -> Response:
        code, user = self.read_body(JoinInput)["code"], self.user
        match_id = self.subject_of_repeat() or membership.find_by_code(
            self.kind, code, user, client_address(self.request)
        )
        return self.write(match_id, None, lambda loaded, _: service(loaded, user, code), JoinInput)

    def _save(self, loaded: LoadedMatch, status: int) -> Done:
        loaded.save()
        shown = status != NO_CONTENT and loaded.match.pk and access.role_of(loaded, self.user.pk)
        return Done(loaded.id, self.present(loaded, self.user.pk) if shown else None)
