from typing import Any

from rest_framework import serializers

from yaniv_api.core.api.fields import (
    MAX_NAME_LENGTH,
    BoundedList,
    Choice,
    Flag,
    Input,
    Name,
    Output,
    TypedCode,
)
from yaniv_api.core.api.pagination import Page
from yaniv_api.core.http.routes import Scope
from yaniv_api.core.text import fold


def _password(**kwargs: Any) -> serializers.CharField:
    return serializers.CharField(max_length=200, trim_whitespace=False, **kwargs)


class GuestInput(Input):
    """A name is all that a guest needs."""

    name = Name(help_text="Shown to other players.")


class LoginInput(Input):
    """An account's credentials."""

    username = Name(help_text="Compared without regard to letter case.")
    password = _password()

    def validate_username(self, username: str) -> str:
        if len(fold(username)) > MAX_NAME_LENGTH:
            self.fields["username"].fail("max_length", max_length=MAX_NAME_LENGTH)
        return username


class RegisterInput(LoginInput):
    """A new account."""

    password = _password(help_text="At least 8 characters, and not a common password.")
    name = Name(required=False, help_text="Defaults to the guest's name, or the username.")


class RecoveryInput(LoginInput):
    """A code, in place of a forgotten password."""

    code = TypedCode(help_text="The account's recovery code, or a one-time code from the admin.")
    password = _password(help_text="The new one: at least 8 characters, and not a common password.")


class PasswordInput(Input):
    """The account's password."""

    password = _password()


class DeviceLinkInput(Input):
    """The code that another device made."""

    code = TypedCode()


class UserChangeInput(Input):
    """Fields left out stay as they are."""

    name = Name(required=False, help_text="For later matches: seats keep the names they have.")
    is_bot = Flag(required=False, help_text="Say that a program plays as this user.")


class PasswordChangeInput(Input):
    """The old password and the new."""

    current_password = _password()
    new_password = _password()


class NewTokenInput(Input):
    """A token for a program."""

    name = Name(help_text="What the token is for.")
    scopes = BoundedList(
        Choice(Scope),
        10,
        min_length=1,
        required=False,
        allow_null=True,
        help_text="`read` sees matches, groups and statistics, `play` is for online games, and "
        "`score` for scorecards. None of them can manage the account or make a token. "
        "Left out, the token can do all that you can.",
    )

    def validate_scopes(self, scopes: list[str] | None) -> list[str] | None:
        return scopes and [scope.value for scope in Scope if scope in scopes]


class UserSerializer(Output):
    """A guest or an account."""

    id = serializers.UUIDField()
    name = serializers.CharField()
    username = serializers.CharField(allow_null=True, help_text="Null for a guest.")
    guest = serializers.BooleanField(source="is_guest")
    is_bot = serializers.BooleanField(help_text="A program, by its own word. Its seats show it.")
    has_recovery_code = serializers.BooleanField()


class SignInSerializer(Output):
    """A new token, and whose it is."""

    token = serializers.CharField(help_text="Shown only now. It lasts until it is revoked.")
    user = UserSerializer()


class RecoveryCodeSerializer(Output):
    """The way back in, if the password is forgotten."""

    recovery_code = serializers.CharField(help_text="For `POST /auth/recover`. Shown only now.")


class AccountSerializer(SignInSerializer, RecoveryCodeSerializer):
    """A new token, whose it is, and their new recovery code."""


class DeviceLinkSerializer(Output):
    """A way in for one more device."""

    code = serializers.CharField(help_text="For `POST /auth/link`. It works once.")
    expires_at = serializers.DateTimeField()


class TokenSerializer(Output):
    """A signed-in device or a named token, without its secret."""

    id = serializers.UUIDField()
    name = serializers.CharField(allow_blank=True, help_text="Empty for a signed-in device.")
    scopes = serializers.ListField(
        child=Choice(Scope), allow_null=True, help_text="Null if it can do all that its user can."
    )
    created_at = serializers.DateTimeField()
    current = serializers.BooleanField(help_text="Whether this request was made with it.")


class NewTokenSerializer(TokenSerializer):
    """A named token, with its secret."""

    token = serializers.CharField(help_text="Shown only now.")


class TokenPageSerializer(Page):
    """A page of tokens."""

    results = TokenSerializer(many=True)
