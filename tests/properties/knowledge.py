"""What some users have learnt from the answers that they got."""

import re
from collections import defaultdict
from copy import deepcopy
from uuid import uuid4

# By the start of a path: the kinds of thing that its `{id}` can be.
KINDS = {
    "/scorecards/": ("scorecard",),
    "/games/": ("game",),
    "/groups/": ("group",),
    "/matches/imports/": ("import",),
    "/matches/": ("scorecard", "game"),
    "/stats/merges/": ("merge",),
    "/me/invitations/": ("invitation",),
    "/me/tokens/": ("token",),
    "/me/webhooks/": ("webhook",),
}
MADE_BY = {
    "import_sheet": "import",
    "merge_players": "merge",
    "add_payment": "payment",
    "invite": "invitation",
    "create_token": "token",
    "create_webhook": "webhook",
}
KIND_BY_CODE = {"scorer": "scorecard", "player": "game", "member": "group"}


class Knowledge:
    """Everything is in the order of its learning, so that a seed always picks the same."""

    def __init__(self):
        self.ids = defaultdict(dict)
        self.views = {}
        self.codes = defaultdict(dict)
        self.users = {}
        self.usernames = []
        self.changes = defaultdict(list)
        self.export = None

    def copy(self):
        """A view is replaced, and never changed, so the copies can share them."""
        return deepcopy(self, {id(view): view for view in self.views.values()})

    def learn(self, operation, answer):
        if not isinstance(answer, dict):
            return
        if "codes" in answer:
            kind = next(KIND_BY_CODE[name] for name in answer["codes"] if name in KIND_BY_CODE)
            self.know_of(kind, answer)
            self.codes[kind] |= dict.fromkeys(filter(None, answer["codes"].values()))
        elif operation in MADE_BY and answer["id"]:
            self.ids[MADE_BY[operation]][answer["id"]] = None
        elif operation == "create_device_link":
            self.codes["device"][answer["code"]] = None
        elif operation.endswith("_changes"):
            for change in answer["results"]:
                self.changes[change["match"]].append(change["id"])
        elif answer.get("format") and answer["matches"]:
            self.export = answer
        if "user" in answer:
            self.users[answer["user"]["id"]] = None
            self.usernames += filter(None, [answer["user"]["username"]])

    def know_of(self, kind, view):
        """Its ids, but not its codes."""
        self.ids[kind][view["id"]] = None
        self.views[view["id"]] = view
        self.users |= dict.fromkeys(member["id"] for member in view.get("members", ()))

    def of(self, *kinds):
        return [each for kind in kinds for each in self.ids[kind]]

    def subjects_for(self, path):
        kinds = next((kinds for start, kinds in KINDS.items() if path.startswith(start)), ())
        return self.of(*kinds)

    def parts(self, subject, name):
        view = self.views.get(subject, {})
        return [each["id"] for each in view.get(name, ())] or [str(uuid4())]

    def people(self):
        return [each for id in self.of("group") for each in self.views[id]["people"]]


def parameters(path):
    return re.findall(r"{(\w+)}", path)
