from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError

from yaniv_api.accounts.passwords import counting_failures
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.limits import client_address


class LimitedSignInForm(AdminAuthenticationForm):
    """Wrong passwords count against the API's limits, so this is no second place to guess."""

    def clean(self) -> dict[str, Any]:
        assert self.request
        username = self.cleaned_data.get("username", "")
        try:
            with counting_failures(username, client_address(self.request)):
                return super().clean()
        except Problem as refusal:
            raise ValidationError(refusal.detail) from None
