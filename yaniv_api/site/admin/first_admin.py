"""Making an admin with no shell, by a link that the server prints when it starts."""

from datetime import timedelta
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from django import forms
from django.conf import settings
from django.contrib.admin import AdminSite
from django.contrib.auth import login
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from rest_framework.exceptions import ValidationError

from yaniv_api.accounts import services
from yaniv_api.accounts.api.serializers import LoginInput
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.limits import client_address
from yaniv_api.core.text import fold

LINK_LIFETIME = timedelta(days=1)
ONE_AT_A_TIME = uuid5(NAMESPACE_URL, "first admin")


class AccountForm(forms.Form):
    username = forms.CharField(widget=forms.TextInput({"autocomplete": "username"}))
    password = forms.CharField(strip=False, widget=forms.PasswordInput())

    def clean(self) -> dict[str, Any]:
        try:
            return {} if self.errors else LoginInput.read(self.cleaned_data)
        except ValidationError as error:
            raise forms.ValidationError(dict(error.detail)) from None  # type: ignore[arg-type]


def link_to_print() -> str | None:
    if settings.ADMIN_LINK or not User.objects.filter(is_superuser=True, is_active=True).exists():
        return reverse("admin:first_admin", args=[_signer().sign("admin")])
    return None


def view(site: AdminSite, request: HttpRequest, key: str) -> HttpResponse:
    form = AccountForm(request.POST or None)
    context = site.each_context(request) | {"title": "Make an admin"}
    if _opens(key) and form.is_valid():
        try:
            context |= _make_admin(request, key, **form.cleaned_data)
        except Problem as refusal:
            form.add_error(None, refusal.detail)
    if _opens(key):
        context["form"] = form
    status = 200 if context.keys() & {"form", "admin"} else 404
    return TemplateResponse(request, "admin/first_admin.html", context, status=status)


def _make_admin(request: HttpRequest, key: str, username: str, password: str) -> dict[str, Any]:
    account = None
    if User.objects.filter(username=fold(username)).exists():
        account = services.check_credentials(username, password, client_address(request))

    def store() -> dict[str, Any]:
        locks.users(change=[account.pk] if account else [])
        locks.queue(ONE_AT_A_TIME)
        if not _opens(key):
            return {}
        user, code = account, None
        if not user:
            user, _secret, code = services.register(None, username, password)
            user.tokens.all().delete()  # No device holds it.
        user.change({"is_staff": True, "is_superuser": True})
        login(request, user)
        return {"admin": user, "recovery_code": code}

    return locks.run(store)


def _opens(key: str) -> bool:
    try:
        return bool(_signer().unsign(key, max_age=LINK_LIFETIME))
    except signing.BadSignature:
        return False


def _signer() -> signing.TimestampSigner:
    """A link ends when any admin is made or signs in, and so works once."""
    admins = User.objects.filter(is_superuser=True).order_by("pk").values_list("pk", "last_login")
    return signing.TimestampSigner(salt=f"first admin {list(admins)}")
