class OtherPhone:
    """A scorecard through the API. A round is the caller's seat, and then each hand."""

    def __init__(self, user, path):
        self.user, self.path = user, path
        self.id = path.rpartition("/")[2]

    def view(self):
        return self.user.get(self.path)

    def stored(self):
        return [(each["caller"], *each["hand_totals"]) for each in self.view()["rounds"]]

    def round_id(self, number):
        return self.view()["rounds"][number - 1]["id"]

    def enter(self, caller, *hands, **fields):
        self.user.post(f"{self.path}/rounds", {"caller": caller, "hand_totals": hands, **fields})

    def correct(self, number, caller, *hands):
        address = f"{self.path}/rounds/by-id/{self.round_id(number)}"
        self.user.put(address, {"caller": caller, "hand_totals": hands})

    def change(self, **fields):
        self.user.patch(self.path, fields)
