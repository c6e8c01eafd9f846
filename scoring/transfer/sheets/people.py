"""Who the names in a sheet stand for."""

from django.utils.translation import gettext as _

from scoring.models import Group, Person, Seat
from scoring.people import headings
from scoring.people.in_history import People
from scoring.people.names import fold_name
from scoring.people.roster import Roster
from scoring.transfer.sheets.reading.columns import is_name
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.problems import Problem


class SheetPeople:
    def __init__(self, user: User, group: Group | None, ties: headings.Ties) -> None:
        if ties and not group:
            detail = _("Only a group has people. Give `group` too.")
            raise Problem.at(["person"], "unknown_person", detail)
        if not all(map(is_name, ties)):
            raise Problem.at(
                ["person"], "invalid_name", _("Give a player’s name before the colon.")
            )
        self.ties, self.roster = ties, Roster(group) if group else None
        self._tied = headings.tied_people(self.roster, ties) if self.roster else {}
        self._met = set() if group else {each.folded_name for each in People(user.pk).roster}

    def person(self, name: str) -> Person | None:
        if not self.roster:
            return None
        person = self._tied.get(fold_name(name)) or self.roster.named(name)
        return person and self.roster.counts_as(person)

    def is_new(self, name: str) -> bool:
        return not self.person(name) and fold_name(name) not in self._met

    def keys(self, name: str) -> set[str]:
        """Two players are one if they share any."""
        person = self.person(name)
        return {f"name:{fold_name(name)}", *([person.player_key] if person else [])}

    def keys_of_seat(self, seat: Seat) -> set[str]:
        keys = {f"name:{seat.folded_name}"}
        if self.roster and seat.person_id in self.roster.people:
            keys.add(self.roster.counts_as(self.roster.people[seat.person_id]).player_key)
        return keys
