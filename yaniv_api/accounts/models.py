import uuid
from collections.abc import Mapping
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone

from yaniv_api.core.api.fields import MAX_NAME_LENGTH
from yaniv_api.core.text import fold


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=fold(username or ""))

    def create_guest(self, name: str) -> "User":
        user = User(name=name)
        user.set_unusable_password()
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        user = User(name=username, username=fold(username), is_staff=True, is_superuser=True)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser, PermissionsMixin):
    """A person or a program. A guest is a user who has no username yet."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    renamed_at = models.DateTimeField(null=True, editable=False)
    username = models.CharField(max_length=MAX_NAME_LENGTH, unique=True, null=True, blank=True)
    recovery_digest = models.CharField(max_length=64, blank=True, editable=False)
    is_bot = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    _password: str | None  # From `set_password`, until it is saved.

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.username or self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Here, so that every way to a new password ends the links, Django's own command included.
        if self._password is not None or "password" in (kwargs.get("update_fields") or ()):
            DeviceLink.objects.filter(token__user=self.pk).delete()
            ResetCode.objects.filter(user=self.pk).delete()
        super().save(*args, **kwargs)

    def change(self, values: Mapping[str, object]) -> None:
        """Store only what differs, and note when a name did."""
        new = {field: value for field, value in values.items() if getattr(self, field) != value}
        if "name" in new:
            new["renamed_at"] = timezone.now()
        for field, value in new.items():
            setattr(self, field, value)
        self.save(update_fields=new)

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def has_recovery_code(self) -> bool:
        return bool(self.recovery_digest)


class Token(models.Model):
    """Only a digest is kept: the secret is shown once, when it is made."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    # Null for a token that may do all that its user may.
    scopes = models.JSONField(null=True, blank=True)
    # From before proxies were believed by default: even over https, its cookie may have no prefix.
    may_have_plain_cookie = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or str(self.id)


class DeviceLink(models.Model):
    """A one-time code that signs a second device in."""

    # It goes with the token that asked for it, so revoking a stolen token leaves no way back in.
    token = models.OneToOneField(Token, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"link from {self.token_id}"


class ResetCode(models.Model):
    """A one-time code from the admin, with which someone who is locked out sets a password."""

    user = models.OneToOneField(User, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"reset for {self.user_id}"
