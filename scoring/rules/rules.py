from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from scoring.rules.errors import Impossible
from scoring.rules.messages import Message, gettext_noop
from scoring.rules.options import MAX_LIMIT, OPTIONS, Option, Options
from scoring.rules.options import Reduction as Reduction


@dataclass(frozen=True)
class Rules(Options):
    """One table's house rules."""

    @classmethod
    def from_json(cls, options: Mapping[str, Any]) -> Self:
        """Read rules that were checked before they were stored."""
        reductions = tuple(Reduction(**each) for each in options.get("reductions", ()))
        return cls(**{**options, "reductions": reductions})

    def to_json(self) -> dict[str, Any]:
        options = {option.name: getattr(self, option.name) for option in OPTIONS}
        return options | {"reductions": [each._asdict() for each in self.reductions]}

    def changed(self, changes: Mapping[str, Any]) -> "Rules":
        """Apply and check options in their JSON form. A `preset` among them is the new base."""
        options = dict(changes)
        base = PRESETS[options.pop("preset")] if "preset" in options else self
        rules = Rules.from_json(base.to_json() | options)
        for option in OPTIONS:
            _check_option(option, getattr(rules, option.name))
        _check_reductions(rules)
        return rules

    @cached_property
    def reductions_in_force(self) -> Mapping[int, int]:
        """Each exact total that drops, rising, and what it drops to."""
        # An odd limit has no half to land on.
        halves = [self.limit] if self.limit % 2 else [self.limit // 2, self.limit]
        drops = {total: total // 2 for total in halves} if self.halving else {}
        return dict(sorted((drops | dict(self.reductions)).items()))

    @property
    def highest_hand(self) -> int:
        return self.hand_size * (13 if self.face_cards == "ranked" else 10)

    @property
    def highest_total(self) -> int:
        """That is not past the limit."""
        return self.limit - self.out_at_limit

    @property
    def highest_reduction(self) -> int:
        return MAX_LIMIT if self.ending == "open" else self.limit

    def highest_catch(self, call: int) -> int:
        """The highest hand that catches a caller who holds `call`."""
        return call if self.tie == "assaf" else call - 1

    def caught_points(self, hand: int) -> int:
        return self.assaf_penalty + (hand if self.assaf_adds_hand else 0)

    def puts_out(self, total: int) -> bool:
        return total > self.highest_total and self.ending != "open"


PRESETS = {
    "standard": Rules(),
    "long": Rules(limit=200),
    "israeli": Rules(limit=200, yaniv_max=7, slapdown=True),
    "dhumbal": Rules(
        jokers=0,
        face_cards="ranked",
        assaf_penalty=25,
        halving=False,
        out_at_limit=True,
        empty_stock="end_round",
    ),
}


def _allows(option: Option, value: Any) -> bool:
    if value is None:
        return option.nullable
    if option.type == "boolean":
        return isinstance(value, bool)
    if option.type == "choice":
        return value in option.choices
    size = len(value) if option.type == "reductions" else value
    return type(size) is int and (option.minimum or 0) <= size <= (option.maximum or 0)


def _check_option(option: Option, value: object) -> None:
    if not _allows(option, value):
        template = gettext_noop("%(option)s cannot be %(value)s.")
        message = Message(template, option=option.name, value=value)
        raise Impossible("invalid_option", ("rules", option.name), message)


def _check_reductions(rules: Rules) -> None:
    seen = set()
    for index, (at, to) in enumerate(rules.reductions):
        if at > rules.highest_reduction:
            field, template = "at", gettext_noop("%(at)s is above the limit of %(limit)s.")
        elif at in seen:
            field, template = "at", gettext_noop("There is already a reduction at %(at)s.")
        elif not 0 <= to < at:
            field, template = "to", gettext_noop("A reduction at %(at)s must lead to less.")
        else:
            seen.add(at)
            continue
        message = Message(template, at=at, limit=rules.highest_reduction)
        raise Impossible("invalid_reduction", ("rules", "reductions", index, field), message)
