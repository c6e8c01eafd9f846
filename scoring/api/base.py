"""What the scorecard and game routes share: parse, call a service under the wrapper, render."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import ClassVar
from uuid import UUID

from django.db import Error as DatabaseError
from django.utils.translation import gettext
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.api.inputs import JoinInput, VersionInput
from scoring.matches import membership, writing
from scoring.matches.access import Right
from scoring.matches.loaded import LoadedMatch
from scoring.models import Kind
from scoring.rules import Impossible
from yaniv_api.accounts.authentication import user_of
from yaniv_api.accounts.models import User
from yaniv_api.accounts.remembered_tokens import confirm_token, token_holds
from yaniv_api.core.api.fields import Input
from yaniv_api.core.api.idempotency import REPLAYED_HEADER, Key
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.limits import client_address
from yaniv_api.core.types import Json

Service = Callable[[LoadedMatch, Json], LoadedMatch | None]


@contextmanager
def pointing_into(body: object) -> Iterator[None]:
    """Turn an impossible record into a problem that points at the part of it that was sent."""
    try:
        yield
    except Impossible as error:
        sent, path = body if isinstance(body, dict) else {}, error.path
        # The body is a whole record, or one round or player of it, or the rules that it now breaks.
        candidates = [path, path[2:], ("rules",)]
        pointer = next((each for each in candidates if each and each[0] in sent), ())
        raise Problem.at(pointer, error.code, error.message.render(gettext)) from None


class MatchView(APIView):
    kind: ClassVar[Kind]
    takes_key = True

    @property
    def user(self) -> User:
        return user_of(self.request)

    def present(self, loaded: LoadedMatch, user_id: UUID) -> Json:
        raise NotImplementedError

    def load(self, match_id: UUID) -> LoadedMatch:
        raise NotImplementedError

    def read(self, match_id: UUID) -> Json:
        return self.present(self.load(match_id), self.user.pk)

    def create(self, shape: type[Input], service: Callable[[Json], LoadedMatch]) -> Response:
        body = shape.read(self.request.data)
        write = writing.Write(self.user, self.kind, None, None, 201, key=self._key())
        return self._perform(write, lambda _table: service(deepcopy(body)))

    def write(
        self,
        match_id: UUID,
        right: Right | None,
        service: Service,
        shape: type[Input] = VersionInput,
        status: int = 200,
        own_version_check: bool = False,
    ) -> Response:
        """With `own_version_check`, `version` stays in the body for the service to judge."""
        request = self.request
        body = shape(data=request.query_params if request.method == "DELETE" else request.data)
        body.is_valid()

        def action(loaded: LoadedMatch | None) -> LoadedMatch | None:
            # Raised only now, so that a refusal of the person comes before one of their input.
            body.is_valid(raise_exception=True)
            assert loaded
            return service(loaded, dict(values))

        values = {} if body.errors else dict(body.validated_data)
        version = None if own_version_check else values.pop("version", None)
        write = writing.Write(self.user, self.kind, match_id, right, status, version, self._key())
        return self._perform(write, action)

    def join(self, service: Callable[[LoadedMatch, User, str], None]) -> Response:
        code = JoinInput.read(self.request.data)["code"]
        if not (match_id := self.match_of_repeat()):
            address = client_address(self.request)
            match_id = membership.find_by_code(self.kind, code, self.user, address)
        return self.write(
            match_id, None, lambda loaded, _: service(loaded, self.user, code), JoinInput
        )

    def match_of_repeat(self) -> UUID | None:
        """A repeat finds its match by its key, since its code or invitation may be gone by now."""
        earlier = key.earlier_use() if (key := self._key()) else None
        return earlier.match_id if earlier else None

    def handle_exception(self, exc: Exception) -> Response:
        """A revoked token is told so, whatever else is wrong with its request."""
        try:
            if not isinstance(exc, DatabaseError):
                confirm_token(self.request)
        except (AuthenticationFailed, DatabaseError) as refusal:
            exc = refusal
        return super().handle_exception(exc)

    def _key(self) -> Key | None:
        return Key.of(self.request, self.user.pk)

    def _perform(self, write: writing.Write, action: writing.Action) -> Response:
        with pointing_into(self.request.data):
            only_if = token_holds(self.request)
            answer = writing.perform_from_memory(write, action, self.present, only_if)
            if not answer:
                confirm_token(self.request)
                answer = writing.perform(write, action, self.present)
        headers = {REPLAYED_HEADER: "true"} if answer.replayed else None
        return Response(answer.view, answer.status, headers=headers)
