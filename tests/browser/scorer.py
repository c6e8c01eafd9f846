"""The scorekeeping page, driven as a person would drive it."""

from playwright.sync_api import expect

NAMES = ("Ana", "Ben", "Cy", "Dee")


def make_scorecard(user, *rounds, names=NAMES, **fields):
    """Each round is (caller, hand, hand, ...)."""
    body = {
        "players": [{"name": name} for name in names],
        "rounds": [{"caller": caller, "hand_totals": hands} for caller, *hands in rounds],
    }
    return user.post("/scorecards", body | fields)


class Scorer:
    def __init__(self, page):
        self.page = page
        self.keypad = page.locator("dialog.keypad")
        self.dialog = page.locator("dialog[open]").last
        self.verdict = page.locator(".verdict")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def start(self, *names):
        self.page.locator(".setup input").first.fill(", ".join(names))
        self.page.locator(".setup > .primary").click()
        expect(self.page.locator(".tile")).to_have_count(len(names))
        return self

    def open(self, scorecard):
        self.page.goto(f"/scorecards/{scorecard['id']}")
        expect(self.page.locator(".scorecard")).to_be_visible()
        return self

    def tile(self, seat):
        return self.page.locator(f".tile[data-seat='{seat}']")

    def tap(self, *keys):
        for key in keys:
            self.keypad.locator(".keys").get_by_role("button", name=key, exact=True).click()

    def type(self, *hands):
        self.page.keyboard.type("".join(f"{hand}\n" for hand in hands))

    def enter(self, caller, *hands):
        """Hands go round the table from the caller's."""
        self.tile(caller).click()
        self.type(*hands)
        expect(self.keypad).to_be_hidden()

    def choose(self, option):
        self.button("Scorecard options").click()
        self.button(option).click()

    def expect_totals(self, *totals):
        expect(self.page.locator(".tile-total")).to_have_text([str(total) for total in totals])

    def expect_sent(self):
        expect(self.page.locator(".provisional, .refused")).to_have_count(0)
