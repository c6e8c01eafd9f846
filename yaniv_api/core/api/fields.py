"""Input fields that read what people type as they mean it, and refuse the rest by name."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any

from django.utils.translation import gettext, gettext_lazy
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError

from yaniv_api.core.codes import read_code
from yaniv_api.core.text import MAX_NAME_LENGTH as MAX_NAME_LENGTH
from yaniv_api.core.text import fold, plain
from yaniv_api.core.types import Json

LARGEST_NUMBER = 2**31 - 1
WHOLE_NUMBER = re.compile(r"([+-]?\d{1,30})(\.0{1,2})?")


class Input(serializers.Serializer[Any]):
    """A request's body or query, in which an unknown field is an error."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            unknown = list(islice((key for key in data if key not in self.fields), 10))
            if unknown:
                raise ValidationError({key: [self._unknown(key)] for key in unknown})
        return super().to_internal_value(data)

    def _unknown(self, key: str) -> ErrorDetail:
        close = get_close_matches(fold(key[:60]), list(self.fields), n=1)
        if not close:
            return ErrorDetail(gettext("There is no such field."), "unknown_field")
        detail = gettext("There is no such field. Did you mean %(field)s?") % {"field": close[0]}
        return ErrorDetail(detail, "unknown_field")

    @classmethod
    def read(cls, data: object) -> Json:
        serializer = cls(data=data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


class Output(serializers.Serializer[Any]):
    """The shape of an answer, for the schema."""


class WholeNumber(serializers.IntegerField):
    default_error_messages = {
        "invalid": gettext_lazy("This must be a whole number."),
        "min_value": gettext_lazy("This must be at least {min_value}."),
        "max_value": gettext_lazy("This must be at most {max_value}."),
    }

    def __init__(self, min_value: int = 0, max_value: int = LARGEST_NUMBER, **kwargs: Any) -> None:
        super().__init__(min_value=min_value, max_value=max_value, **kwargs)

    def to_internal_value(self, data: object) -> int:
        if type(data) is int or (isinstance(data, float) and data.is_integer()):
            return int(data)
        typed = isinstance(data, str) and WHOLE_NUMBER.fullmatch(plain(data).replace("−", "-"))
        if not typed:
            self.fail("invalid")
        return int(typed[1])


class Flag(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        return super().to_internal_value(fold(data) if isinstance(data, str) else data)


class Choice(serializers.ChoiceField):
    default_error_messages = {"invalid_choice": gettext_lazy("This must be one of: {choices}.")}

    def __init__(self, choices: Iterable[str], **kwargs: Any) -> None:
        super().__init__(choices=[str(choice) for choice in choices], **kwargs)

    def to_internal_value(self, data: object) -> str:
        if not isinstance(data, str) or fold(data) not in self.choices:
            self.fail("invalid_choice", choices=", ".join(self.choices))
        return fold(data)


class Name(serializers.CharField):
    default_error_messages = {
        "blank": gettext_lazy("A name cannot be empty."),
        "control": gettext_lazy("A name cannot contain line breaks or control characters."),
        "max_length": gettext_lazy("A name has at most {max_length} characters."),
    }

    def __init__(self, max_length: int = MAX_NAME_LENGTH, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        if not plain(name):
            self.fail("blank")
        if any(unicodedata.category(character) in {"Cc", "Zl", "Zp"} for character in name):
            self.fail("control")
        return name


class TypedCode(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=40, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return read_code(super().to_internal_value(data))


class BoundedList(serializers.ListField):
    """Counts its items before it reads them, so that a list past its limit is refused quickly."""

    default_error_messages = {
        "min_length": gettext_lazy("This needs at least {min_length} items."),
        "max_length": gettext_lazy("This holds at most {max_length} items."),
    }

    def __init__(
        self, child: serializers.Field[Any, Any, Any, Any], most: int, **kwargs: Any
    ) -> None:
        super().__init__(child=child, max_length=most, **kwargs)
        self.most = most

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and len(data) > self.most:
            self.fail("max_length", max_length=self.most)
        return super().to_internal_value(data)
