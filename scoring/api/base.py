"""What the routes that write share: one transaction, and one effect for each idempotency key."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from django.utils.functional import cached_property
from django.utils.translation import gettext
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.rules import Impossible
from yaniv_api.accounts.authentication import user_of
from yaniv_api.accounts.models import User
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.api.fields import Input
from yaniv_api.core.api.idempotency import REPLAYED_HEADER, Key
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

NO_CONTENT = 204


class Done(NamedTuple):
    """What was acted on, and the answer: none if there is nothing left to show."""

    id: UUID
    view: Json | None = None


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


class WriteView(APIView):
    takes_key = True

    @property
    def user(self) -> User:
        return user_of(self.request)

    @cached_property
    def key(self) -> Key | None:
        return Key.of(self.request, self.user.pk)

    def read_body(self, shape: type[Input]) -> Json:
        request = self.request
        return shape.read(request.query_params if request.method == "DELETE" else request.data)

    def show(self, id: UUID) -> Json:
        """The answer to a repeat: what was acted on, as it is now."""
        raise NotImplementedError

    def subject_of_repeat(self) -> UUID | None:
        """A repeat finds it by its key, since the code or invitation that led there may be gone."""
        earlier = self.key and self.key.earlier_use()
        return earlier.match_id if earlier else None

    def once(self, act: Callable[[], Done], status: int = 200) -> Response:
        """`act` takes its locks, checks the user's right, and calls a service."""
        key = self.key

        def attempt() -> Response:
            if repeat := self._answer_to_repeat():
                return repeat
            done = act()
            answer = Response(done.view, NO_CONTENT if done.view is None else status)
            if key:
                key.row(answer.status_code, done.id).save()
            return answer

        try:
            with pointing_into(self.request.data):
                return write_as(self.user.pk, attempt)
        except Problem:
            # What is now in its way may be the work of a twin, sent a moment before it.
            if repeat := self._answer_to_repeat():
                return repeat
            raise

    def _answer_to_repeat(self) -> Response | None:
        if not (earlier := self.key and self.key.earlier_use()):
            return None
        view = None if earlier.status == NO_CONTENT else self.show(earlier.match_id)
        return Response(view, earlier.status, headers={REPLAYED_HEADER: "true"})
