"""Turning a link on and off. Each is done under its subject's lock, and is safe to repeat."""

from typing import Literal, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from scoring.matches import access
from scoring.matches.locking import lock
from scoring.models import PublicLink
from yaniv_api.accounts.models import User
from yaniv_api.accounts.writing import write_as


class Subject(NamedTuple):
    column: Literal["match_id", "group_id"]
    id: UUID

    @property
    def links(self) -> QuerySet[PublicLink]:
        return PublicLink.objects.filter(**{self.column: self.id}).select_related("maker")


def turn_on(user: User, subject: Subject) -> PublicLink:
    """A link whose maker is not known becomes theirs."""

    def store() -> PublicLink:
        _enter(user, subject)
        link = subject.links.first() or PublicLink(**{subject.column: subject.id})
        if not link.maker:
            link.maker = user
            link.save()
        return link

    return write_as(user.pk, store)


def turn_off(user: User, subject: Subject) -> None:
    def delete() -> None:
        _enter(user, subject)
        subject.links.delete()

    write_as(user.pk, delete)


def _enter(user: User, subject: Subject) -> None:
    if subject.column == "group_id":
        access.enter(user.pk, subject.id)
    else:
        access.require(lock(subject.id), user.pk, access.Right.PUBLISH)
