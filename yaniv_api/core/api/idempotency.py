import hashlib
import json
import re
from dataclasses import dataclass
from datetime import timedelta
from typing import Self
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.request import Request

from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.models import IdempotencyKey

HEADER = "Idempotency-Key"
REPLAYED_HEADER = "Idempotent-Replayed"
KEY_PATTERN = r"^[ -~]{1,255}$"
KEPT_FOR = timedelta(days=7)


@dataclass(frozen=True)
class Key:
    """A caller's key, and a digest of the request that it came with."""

    user_id: UUID
    value: str
    fingerprint: str

    @classmethod
    def of(cls, request: Request, user_id: UUID) -> Self | None:
        value = request.META.get("HTTP_IDEMPOTENCY_KEY")
        if not value:
            return None
        if not re.match(KEY_PATTERN, value):
            detail = _("Idempotency-Key must be 1 to 255 printable ASCII characters.")
            raise Problem(Code.MALFORMED_REQUEST, detail)
        asked = json.dumps([request.method, request.get_full_path(), request.data], sort_keys=True)
        return cls(user_id, value, hashlib.sha256(asked.encode()).hexdigest())

    def earlier_use(self) -> IdempotencyKey | None:
        used = IdempotencyKey.objects.filter(user=self.user_id, key=self.value).first()
        if used and used.expires_at <= timezone.now():
            used.delete()
            return None
        if used and used.fingerprint != self.fingerprint:
            detail = _("This Idempotency-Key was already used for a different request.")
            raise Problem(Code.IDEMPOTENCY_KEY_REUSED, detail)
        return used

    def row(self, status: int, match_id: UUID) -> IdempotencyKey:
        return IdempotencyKey(
            user_id=self.user_id,
            key=self.value,
            fingerprint=self.fingerprint,
            status=status,
            match_id=match_id,
            expires_at=timezone.now() + KEPT_FOR,
        )
