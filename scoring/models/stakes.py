"""What a match is played for. Amounts are whole minor units of their currency."""

from django.db import models

from yaniv_api.core.types import Json


class StakePer(models.TextChoices):
    MATCH = "match"
    POINT = "point"


class Staked(models.Model):
    # All blank with no stake.
    stake_per = models.CharField(max_length=5, choices=StakePer, blank=True)
    stake_amount = models.PositiveIntegerField(default=0)
    stake_currency = models.CharField(max_length=3, blank=True)

    class Meta:
        abstract = True

    @property
    def stake(self) -> Json | None:
        if not self.stake_per:
            return None
        return {"per": self.stake_per, "amount": self.stake_amount, "currency": self.stake_currency}

    @stake.setter
    def stake(self, stake: Json | None) -> None:
        stake = stake or {"per": "", "amount": 0, "currency": ""}
        self.stake_per, self.stake_amount = stake["per"], stake["amount"]
        self.stake_currency = stake["currency"]
