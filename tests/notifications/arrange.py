from collections import Counter
from datetime import timedelta

from django.db.models import F
from standardwebhooks import Webhook

from games.notifications import attempts, calling, preparing
from games.notifications.models import Delivery, Endpoint
from tests.support.contract import check_shape
from tests.support.loop import run

EVERYTHING = ["your_turn", "turn_started", "round_scored", "match_finished", "invited"]


def send(**after):
    """Do what a server's sender would do, now or after that long."""
    passed = timedelta(**after)
    Delivery.objects.update(due_at=F("due_at") - passed)
    Endpoint.objects.update(failing_since=F("failing_since") - passed)
    while claimed := attempts.claim(Counter())[0]:
        for delivery in claimed:
            if request := preparing.prepare(delivery):
                attempts.record(delivery, run(calling.post(request)))


def verified(posted, secret):
    body = Webhook(secret).verify(posted.body, posted.headers)
    check_shape(body, "#/components/schemas/Notice")
    return body


class Hook:
    def __init__(self, owner, receiver, *events, url=None):
        self.owner, self.receiver, self.name = owner, receiver, f"/{id(self)}"
        body = {"url": (url or receiver.url) + self.name, "events": events or EVERYTHING}
        made = owner.post("/me/webhooks", body, expect=201)
        self.id, self.secret, self.path = made["id"], made["secret"], f"/me/webhooks/{made['id']}"

    @property
    def posts(self):
        return [posted for posted in self.receiver.posts if posted.path == self.name]

    @property
    def bodies(self):
        return [verified(posted, self.secret) for posted in self.posts]

    @property
    def types(self):
        return sorted(body["type"] for body in self.bodies)

    @property
    def deliveries(self):
        return self.owner.get(f"{self.path}/deliveries", page_size=100)["results"]

    @property
    def view(self):
        return next(h for h in self.owner.get("/me/webhooks")["results"] if h["id"] == self.id)

    def test(self):
        self.owner.post(f"{self.path}/test", expect=201)
        send()
        return self.deliveries[0]
