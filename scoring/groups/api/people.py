"""A group's roster."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from scoring.api.base import NO_CONTENT
from scoring.groups import people
from scoring.groups.api import inputs
from scoring.groups.api.base import BaseGroupView
from scoring.groups.api.groups import OK, VERSION
from scoring.groups.api.outputs import PersonSerializer
from scoring.groups.view import present_person
from scoring.matches import access
from scoring.matches.access import EDITORS, EVERYONE
from scoring.people.roster import Roster
from yaniv_api.core.http.routes import route
from yaniv_api.core.types import Json


class BasePersonView(BaseGroupView):
    def show(self, id: UUID) -> Json:
        group = access.admit(self.user.pk, self.kwargs["id"]).group
        return present_person(Roster(group), people.find(group, id))


class PeopleView(BasePersonView):
    @route("add_person", request=inputs.NewPersonInput, responses={201: PersonSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Put a name on the roster."""
        return self.write(
            id,
            EDITORS,
            lambda own, body: people.add(own.group, body["name"]).id,
            inputs.NewPersonInput,
            201,
        )


class PersonView(BasePersonView):
    @route("update_person", request=inputs.PersonChangeInput, responses=PersonSerializer)
    def patch(self, request: Request, id: UUID, person: UUID) -> Response:
        """Rename or archive someone. Their results stay theirs."""
        return self.write(
            id,
            EDITORS,
            lambda own, body: people.change(own, person, body).id,
            inputs.PersonChangeInput,
        )

    @route("remove_person", parameters=VERSION, responses={204: None})
    def delete(self, request: Request, id: UUID, person: UUID) -> Response:
        """Remove someone who is in no match, merge or payment."""
        return self.write(
            id, EDITORS, lambda own, _: people.remove(own.group, person), status=NO_CONTENT
        )


class ClaimView(BaseGroupView):
    @route("claim_person", request=inputs.GroupVersionInput, responses=OK)
    def post(self, request: Request, id: UUID, person: UUID) -> Response:
        """Say that a person is you, in place of any other. Any number of users may say so."""
        return self.write(id, EVERYONE, lambda own, _: people.claim(own, person))

    @route("release_person", parameters=VERSION, responses=OK)
    def delete(self, request: Request, id: UUID, person: UUID) -> Response:
        """Undo your claim. The owner may undo all the claims on someone else."""
        return self.write(id, EVERYONE, lambda own, _: people.release(own, person))
