"""The scorekeeping page, driven as a person would drive it."""

from playwright.sync_api import expect

from tests.support.server import eventually

NAMES = ("Ana", "Ben", "Cy", "Dee")
# A correction or a deletion leaves nothing on the sheet to show that it waits.
NOTHING_WAITS = """Object.keys(localStorage).filter((key) => key.includes("my.ledger."))
  .map((key) => JSON.parse(localStorage[key]).value)
  .every(({ view, sent, queue }) => !location.href.includes(view.id) || !(sent || queue.length))"""
# As an answer does that arrives between the press and the release.
REDRAW_AT_EVERY_PRESS = """addEventListener("mousedown", () => import(
  new URL("../model/opening.js", document.querySelector("script[type=module]").src)
).then(({ openLedger }) => openLedger(location.pathname.split("/").pop()))
  .then((ledger) => ledger.dispatchEvent(new Event("change"))))"""


def make_scorecard(user, *rounds, names=NAMES, **fields):
    """Each round is (caller, hand, hand, ...)."""
    body = {
        "players": [{"name": name} for name in names],
        "rounds": [{"caller": caller, "hand_totals": hands} for caller, *hands in rounds],
    }
    return user.post("/scorecards", body | fields)


def open_scorecard(live, new_page, *rounds, **fields):
    """A new scorecard on its owner's phone."""
    owner = live.guest("Ana")
    return Scorer(new_page(user=owner), owner).open(make_scorecard(owner, *rounds, **fields))


class Scorer:
    def __init__(self, page, user=None):
        self.page = page
        self.user = user
        self.keypad = page.locator("dialog.keypad")
        self.dialog = page.locator("dialog[open]").last
        self.verdict = page.locator(".verdict")
        self.question = page.locator(".refused")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def start(self, *names):
        self.page.locator(".setup input").first.fill(", ".join(names))
        self.page.locator(".setup > .primary").click()
        expect(self.page.locator(".tile")).to_have_count(len(names))
        return self

    def open(self, scorecard):
        self.path = f"/scorecards/{scorecard['id']}"
        self.page.goto(self.path)
        expect(self.page.locator(".scorecard")).to_be_visible()
        return self

    def tile(self, seat):
        return self.page.locator(f".tile[data-seat='{seat}']")

    def cell(self, number, seat):
        return self.page.locator(
            f".sheet tbody tr:has(th :text-is('{number}'), th:text-is('{number}')) td"
        ).nth(seat)

    def key(self, name):
        return self.keypad.locator(".keys").get_by_role("button", name=name, exact=True)

    def tap(self, *keys):
        for name in keys:
            self.key(name).click()

    def type(self, *hands):
        self.page.keyboard.type("".join(f"{hand}\n" for hand in hands))

    def enter(self, caller, *hands):
        """Hands go round the table from the caller's."""
        self.tile(caller).click()
        self.type(*hands)
        expect(self.keypad).to_be_hidden()

    def choose(self, option):
        self.open_menu()
        if option == "Add a player":
            self.button("Players").click()
        self.button(option).click()

    def open_menu(self):
        self.button("Scorecard options").click()
        self.show_more()

    def show_more(self):
        expect(self.dialog).to_be_visible()
        for summary in self.dialog.locator(".more:not([open]) > summary").all():
            summary.click()

    def link(self, invitation):
        self.button("Share").click()
        self.dialog.get_by_role("radio", name=invitation).check()
        return self.dialog.get_by_role("textbox", name="Link").input_value()

    def stored(self):
        """The rounds that the server holds, as `make_scorecard` takes them."""
        rounds = self.user.get(self.path)["rounds"]
        return [(each["caller"], *each["hand_totals"]) for each in rounds]

    def expect_verdict(self, *phrases):
        for phrase in phrases:
            expect(self.verdict).to_contain_text(phrase)

    def expect_totals(self, *totals):
        expect(self.page.locator(".tile-total")).to_have_text([str(total) for total in totals])

    def expect_sent(self):
        expect(self.keypad).to_be_hidden()
        expect(self.page.locator(".provisional, .refused")).to_have_count(0)
        eventually(lambda: self.page.evaluate(NOTHING_WAITS))

    def sent(self):
        """What the server holds once nothing waits."""
        self.expect_sent()
        return self.stored()

    def set_offline(self, offline=True):
        self.page.context.set_offline(offline)

    def settle(self, *choices):
        """Choose for each row of two phones' rounds, with None to leave what is suggested."""
        rows = self.question.locator("table").get_by_role("radiogroup")
        expect(rows).to_have_count(len(choices))
        for row, choice in enumerate(choices):
            if choice:
                rows.nth(row).get_by_role("radio", name=choice).check()
        self.button("Settle").click()
