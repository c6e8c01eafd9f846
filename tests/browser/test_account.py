"""Signing up and in, tokens, and carrying a guest to another phone."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.historian import press
from tests.browser.support import DESKTOP, PHONE, assert_accessible
from tests.support.client import Client
from tests.support.play import new_scorecard

PASSWORD = "three low cards"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def username():
    return uuid4().hex[:12]


@pytest.fixture
def account(live, username):
    body = {"username": username, "password": PASSWORD, "name": "Ana"}
    return live.signed_in(live.post("/auth/register", body))


def guest_with_a_match(live, name):
    guest = live.guest(name)
    return guest, new_scorecard(guest, title=f"{name} at home")[0]


def user_of(page, live):
    """A client with the token that the page holds now."""
    token = page.evaluate("JSON.parse(localStorage['yaniv:session']).value.token")
    return Client(live.http, token)


def submit_credentials(page, username, password, action):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    press(page, action)


def saved_code(page):
    dialog = page.get_by_role("dialog", name="Save your recovery code")
    code = dialog.get_by_label("Recovery code", exact=True).input_value()
    press(dialog, "I have saved it")
    return code


@pytest.mark.medium
def test_a_guest_signs_up_looks_after_their_account_and_deletes_it(live, new_page, username):
    guest, path = guest_with_a_match(live, "Ana")
    page = new_page(user=guest)
    page.goto("/account")
    press(page, "Sign out")
    expect(page.get_by_role("dialog")).to_contain_text("you lose your games")
    press(page, "Cancel")

    submit_credentials(page, username, "password", "Create an account")
    expect(page.locator("form .error")).to_contain_text("too common")
    expect(page.get_by_label("Password")).to_be_focused()
    expect(page.get_by_label("Username")).to_have_value(username)
    submit_credentials(page, username, PASSWORD, "Create an account")
    saved_code(page)
    expect(page.locator(".account-profile")).to_have_text(f"AnaUsername: {username}")
    expect(page.locator(".account-tokens li")).to_have_count(1)
    account = user_of(page, live)
    assert account.get(path)["role"] == "owner"

    live.post("/auth/login", {"username": username, "password": PASSWORD})
    press(page, "Change name")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.get_by_text("Another device")).to_be_visible()
    press(page, "Change password")
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("a pair of jokers")
    press(page, "Save")
    expect(page.get_by_text("Password changed")).to_be_visible()
    expect(page.get_by_text("Another device")).to_be_hidden()

    press(page, "New token")
    page.get_by_label("What is it for?").fill("<b>Bot")
    page.get_by_role("switch", name="Play", exact=True).check()
    press(page, "Make the token")
    program = Client(live.http, page.get_by_label("Token", exact=True).input_value())
    assert program.get("/me")["id"] == guest.id
    press(page.get_by_role("dialog", name="<b>Bot"), "Close")
    expect(page.locator(".account-tokens li", has_text="<b>Bot")).to_contain_text("Read and Play")
    with page.expect_response(lambda answer: answer.request.method == "PATCH"):
        page.get_by_role("switch", name="A program plays as me").check()
    assert account.get("/me")["is_bot"]
    press(page, "Revoke: <b>Bot")
    press(page.get_by_role("dialog"), "Revoke")
    expect(page.get_by_text("<b>Bot")).to_have_count(0)
    program.get("/me", expect=401)

    press(page, "Sign out")
    press(page.get_by_role("dialog"), "Sign out")
    expect(page.locator("h1")).to_have_text("Account")
    account.get("/me", expect=401)
    page.get_by_label("I have an account").check()
    submit_credentials(page, username, "a pair of jokers", "Sign in")
    press(page, "Delete my account")
    account = user_of(page, live)
    assert account.get("/me")
    press(page, "Delete for good")
    expect(page.locator("h1")).to_have_text("Account")
    account.get("/me", expect=401)


def test_someone_who_never_chose_a_name_is_called_by_their_username(phone, username):
    phone.goto("/account")
    submit_credentials(phone, username, PASSWORD, "Create an account")
    expect(phone.locator("h1")).to_have_text(username)


def test_signing_in_brings_a_guests_matches_along(live, new_page, account, username):
    guest, path = guest_with_a_match(live, "Visitor")
    page = new_page(user=guest)
    page.goto("/account")
    page.get_by_label("I have an account").check()

    submit_credentials(page, username, "not this one", "Sign in")
    expect(page.locator("form .error")).to_have_text("The username or password is wrong.")
    submit_credentials(page, f" {username.upper()} ", PASSWORD, "Sign in")

    expect(page.locator("h1")).to_have_text("Ana")
    assert account.get(path)["role"] == "owner"


def test_a_device_signed_out_from_elsewhere_is_offered_sign_in(new_page, account):
    page = new_page(user=account)
    account.post("/auth/logout")
    page.goto("/account")
    expect(page.get_by_label("I have an account")).to_be_attached()


@pytest.mark.medium
def test_a_link_carries_a_guest_to_one_phone_and_sets_that_phones_games_aside(live, new_page):
    old = new_page(user=guest_with_a_match(live, "Ana")[0])
    old.goto("/account#phone")
    expect(old.get_by_role("img", name="QR code")).to_be_visible()
    link = old.get_by_label("Link", exact=True).input_value()

    ben, path = guest_with_a_match(live, "Ben")
    new = new_page(user=ben)
    new.goto(link)
    expect(new.locator(".notice")).to_contain_text("games of its own, as Ben")
    press(new, "Use this code")
    expect(new).to_have_url(re.compile("/history$"))
    expect(new.get_by_text("Ana at home")).to_be_visible()
    new.goto("/account")
    press(new, "Switch")
    expect(new.locator("h1")).to_have_text("Ben")
    assert user_of(new, live).get(path)["role"] == "owner"

    late = new_page()
    late.goto(link)
    expect(late.locator("form .error")).to_contain_text("already used")

    # A stranger to a match is made no guest, and can open it with a code.
    late.goto(path)
    press(late, "Sign in")
    assert late.evaluate("localStorage['yaniv:session']") is None
    late.get_by_label("Code from a phone").check()
    late.get_by_label("Code", exact=True).fill(ben.post("/me/link")["code"])
    press(late, "Use this code")
    expect(late.locator(".tile")).to_have_count(3)


def test_a_link_needs_no_tap_on_a_new_phone_and_leads_where_it_says(phone, account):
    phone.goto(f"/link?next=/account#{account.post('/me/link')['code']}")
    expect(phone.locator("h1")).to_have_text("Ana")


def test_a_typed_code_works_and_never_leads_off_the_site(server, phone, account):
    code = account.post("/me/link")["code"]
    phone.goto("/link?next=//elsewhere.invalid/history")
    phone.get_by_label("Code").fill(f"{code[:4]} {code[4:8]} {code[8:]}".lower())
    press(phone, "Use this code")
    expect(phone).to_have_url(f"{server.url}/history")


@pytest.mark.parametrize(
    ("device", "scheme", "locale"), [(PHONE, "dark", "he"), (DESKTOP, "light", "ja")]
)
def test_the_pages_are_accessible(live, new_page, device, scheme, locale):
    guest = guest_with_a_match(live, "W" * 40)[0]
    guest.post("/me/tokens", {"name": "W" * 40})
    page = new_page(device, guest, color_scheme=scheme, locale=locale)
    for address in ("/account", "/link"):
        page.goto(address)
        expect(page.locator("form")).to_be_visible()
        assert_accessible(page)


@pytest.mark.medium
def test_a_forgotten_password_is_replaced_with_the_code_from_signing_up(live, new_page, username):
    guest, path = guest_with_a_match(live, "Ana")
    page = new_page(user=guest)
    page.goto("/account")
    submit_credentials(page, username, PASSWORD, "Create an account")
    with page.expect_download() as saved:
        press(page, "Save as a file")
    page.mouse.click(5, 5)
    assert_accessible(page)
    code = saved_code(page)
    assert saved.value.path().read_text().endswith(f"{username}\nRecovery code: {code}\n")
    press(page, "Sign out")
    expect(page.get_by_role("dialog")).to_contain_text(f"{username}, and your password or recovery")
    press(page.get_by_role("dialog"), "Sign out")
    expect(page.locator("h1")).to_have_text("Account")
    expect(page.get_by_text("Tokens for programs")).to_have_count(0)

    page.get_by_label("I have an account").check()
    submit_credentials(page, username, "what was it", "Sign in")
    page.get_by_role("link", name="Forgot your password?").click()
    expect(page.get_by_text("Ask whoever runs")).to_be_visible()
    expect(page.get_by_label("Username")).to_have_value(username)
    assert_accessible(page)
    page.get_by_label("Recovery code").fill(code[:-1])
    page.get_by_label("New password").fill("a pair of jokers")
    press(page, "Save it and sign in")
    expect(page.locator("form .error")).to_contain_text("code is wrong")
    page.get_by_label("Recovery code").fill(code.lower())
    press(page, "Save it and sign in")

    expect(page.get_by_role("dialog")).to_be_visible()
    assert saved_code(page) != code
    assert user_of(page, live).get(path)["role"] == "owner"
    live.post("/auth/login", {"username": username, "password": "a pair of jokers"})


def test_an_older_account_is_offered_a_code(live, server, new_page, account, username):
    password = server.manage("reset_password", username).strip()  # It ends the code.
    signed_in = live.post("/auth/login", {"username": username, "password": password})
    new_scorecard(user := live.signed_in(signed_in))
    page = new_page(user=user)
    page.goto("/history")
    page.get_by_role("link", name="Get a recovery code").click()
    press(page, "Sign out")
    expect(page.get_by_role("dialog")).to_contain_text("you have no recovery code")
    press(page, "Cancel")

    press(page, "Get a recovery code")
    page.get_by_label("Password", exact=True).fill(password)
    press(page, "Show my code")
    code = saved_code(page)

    expect(page.get_by_role("button", name="New recovery code")).to_be_visible()
    live.post("/auth/recover", {"username": username, "code": code, "password": PASSWORD})


def test_the_admins_link_replaces_whoever_is_signed_in(live, new_page, account, username):
    ben = {"username": f"{username}-ben", "password": PASSWORD, "name": "Ben"}
    code = live.post("/auth/register", ben)["recovery_code"]
    page = new_page(user=account)
    page.goto(f"/recover?username={ben['username']}#{code}")
    expect(page.get_by_text("signed in as Ana")).to_be_visible()

    page.get_by_label("New password").fill("a pair of jokers")
    press(page, "Save it and sign in")

    assert saved_code(page) != code
    expect(page.locator("h1")).to_have_text("Ben")
    account.get("/me", expect=401)
