from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from yaniv_api.core.fields import MAX_NAME_LENGTH, Input, Name, Output, TypedCode
from yaniv_api.core.pagination import Page
from yaniv_api.core.text import fold


def _password(**kwargs: Any) -> serializers.CharField:
    return serializers.CharField(max_length=200, trim_whitespace=False, **kwargs)


@extend_schema_serializer(examples=[OpenApiExample("A guest", {"name": "Ana"})])
class GuestInput(Input):
    name = Name(help_text="Shown to other players.")


class LoginInput(Input):
    username = Name(help_text="Compared without regard to letter case.")
    password = _password()

    def validate_username(self, username: str) -> str:
        if len(fold(username)) > MAX_NAME_LENGTH:
            self.fields["username"].fail("max_length", max_length=MAX_NAME_LENGTH)
        return username


@extend_schema_serializer(
    examples=[OpenApiExample("An account", {"username": "ana", "password": "three low cards"})]
)
class RegisterInput(LoginInput):
    password = _password(help_text="At least 8 characters, and not a common password.")
    name = Name(required=False, help_text="Defaults to the guest's name, or the username.")


class LinkInput(Input):
    code = TypedCode()


class MeInput(Input):
    name = Name(required=False, help_text="For later matches: seats keep the names they have.")


class PasswordInput(Input):
    current_password = _password()
    new_password = _password()


class TokenInput(Input):
    name = Name(help_text="What the token is for.")


class UserSerializer(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    username = serializers.CharField(allow_null=True)
    guest = serializers.BooleanField(source="is_guest")


class SignInSerializer(Output):
    token = serializers.CharField(help_text="Shown only now. It lasts until it is revoked.")
    user = UserSerializer()


class DeviceLinkSerializer(Output):
    code = serializers.CharField(help_text="For `POST /auth/link`. It works once.")
    expires_at = serializers.DateTimeField()


class TokenSerializer(Output):
    id = serializers.UUIDField()
    name = serializers.CharField(allow_blank=True, help_text="Empty for a signed-in device.")
    created_at = serializers.DateTimeField()
    current = serializers.BooleanField(help_text="Whether this request was made with it.")


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="Shown only now.")


class TokenPageSerializer(Page):
    results = TokenSerializer(many=True)
