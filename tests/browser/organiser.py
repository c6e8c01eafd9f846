"""A group's pages, driven as a person would drive them."""

from playwright.sync_api import expect

from tests.browser.scorer import Scorer


class Organiser(Scorer):
    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()

    def name(self, name):
        return self.page.locator(".group-names").get_by_role("button", name=name, exact=True)

    def join(self, link, name):
        self.page.goto(link)
        self.button(f"I am {name}").click()
        expect(self.page.locator(".group-head")).to_be_visible()
        return self

    def pick(self, *names):
        for name in names:
            self.name(name).click()

    def type_newcomer(self, name):
        self.page.get_by_label("Someone new").fill(name)
        self.page.keyboard.press("Enter")

    def confirm(self, action):
        self.dialog.get_by_role("button", name=action, exact=True).click()

    def finish(self):
        self.choose("Finish now")
        self.confirm("Finish now")
        expect(self.page.locator(".triumph")).to_be_visible()

    def expect_standings(self, *rows):
        """Each is a name, the matches won and the matches played, best first."""
        cells = self.page.locator(".standings tbody :is(bdi, td:nth-child(3), td:nth-child(4))")
        expect(cells).to_have_text([str(cell) for row in rows for cell in row])


def make_group(owner, *names, **fields):
    people = [{"name": name} for name in names]
    return owner.post("/groups", {"name": "Fridays", "people": people, **fields})


def admit(user, group, person):
    user.post("/groups/join", {"code": group["codes"]["member"]})
    user.post(f"/groups/{group['id']}/people/{group['people'][person]['id']}/claim")


def open_group(new_page, user, group, page="", **options):
    phone = Organiser(new_page(user=user, **options), user)
    phone.page.goto(f"/groups/{group['id']}{page}")
    return phone
