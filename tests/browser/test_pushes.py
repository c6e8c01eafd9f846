"""From the offer to the notification. Only the browser's link to its push service is a stand-in."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, arranged_game
from tests.browser.support import assert_accessible
from tests.notifications.push_service import Browser
from tests.notifications.receiver import Receiver
from tests.support.client import connect
from tests.support.play import make_move, new_game
from tests.support.server import Server, eventually

SLOW = {"patience_seconds": 259_200}
# The headless shell has no push service, and no notifications.
SUBSCRIBING = """
  const subscription = {
    toJSON: () => (%s),
    unsubscribe: async () => localStorage.removeItem("subscribed with"),
  };
  const current = async () => (localStorage.getItem("subscribed with") ? subscription : null);
  PushManager.prototype.getSubscription = current;
  PushManager.prototype.subscribe = ({ applicationServerKey }) => {
    localStorage.setItem("subscribed with", applicationServerKey);
    return current();
  };
  Object.defineProperty(Notification, "permission", { get: () => localStorage.asked ?? "default" });
  Notification.requestPermission = async () => (localStorage.asked = "granted");
"""
SHOW_AND_TAP = """async (message) => {
  const happen = (event) => new Promise((done) => {
    self.dispatchEvent(Object.defineProperty(event, "waitUntil", { value: done }));
  });
  let title, look, opened;
  registration.showNotification = async (...shown) => ([title, look] = shown);
  clients.openWindow = async (url) => (opened = url);
  await happen(new PushEvent("push", { data: JSON.stringify(message) }));
  const notification = { ...look, close() {} };
  await happen(Object.assign(new Event("notificationclick"), { notification }));
  return [title, look.lang, opened, (await fetch(look.icon)).ok];
}"""
AN_IPHONE = "delete window.PushManager; delete window.Notification; navigator.standalone = false"


@pytest.mark.medium
def test_a_slow_game_is_pushed_once_the_page_is_closed_until_signing_out(tmp_path, new_page):
    with (
        Server(tmp_path, YANIV_WEBHOOK_NETWORKS="127.0.0.1") as server,
        connect(server.url) as live,
        Receiver() as service,
    ):
        ana, user, browser = live.guest("Ana"), live.guest("Ben"), Browser(service.url)
        path = arranged_game(server, ana, user, hands=["9H 8S KS", "9S 9D QC"], **SLOW)
        ben = Player(new_page(user=user, base_url=server.url, service_workers="allow"))
        context, key = ben.page.context, live.get("/push/key")["key"]
        context.add_init_script(SUBSCRIBING % json.dumps(browser.subscription))

        ben.open(path).button("Notify me").click()
        expect(ben.page.get_by_text("You will be notified")).to_be_visible()
        expect(ben.button("Notify me")).to_have_count(0)
        assert ben.page.evaluate("localStorage['subscribed with']") == key
        ben.button("Game menu").click()
        with ben.page.expect_response("**/me/push-subscriptions"):
            ben.dialog.get_by_label("Language").select_option("ja")
        ben.page.goto("about:blank")
        make_move(ana, path)

        [message] = eventually(lambda: browser.messages(service, key))
        shown = context.service_workers[0].evaluate(SHOW_AND_TAP, message)
        assert shown == ["あなたの番です", "ja", path, True]

        ben.page.goto("/account")
        expect(ben.page.get_by_role("switch", name="この端末への通知")).to_be_checked()
        ben.button("ログアウト").click()
        ben.dialog.get_by_role("button", name="ログアウト").click()
        eventually(lambda: not ben.page.evaluate("localStorage['subscribed with']"))


def test_an_iphone_is_shown_the_way_to_the_home_screen_and_a_live_game_offers_nothing(
    live, new_page
):
    user = live.guest("Ana")
    ana = Player(new_page(user=user))
    ana.page.add_init_script(AN_IPHONE)

    ana.open(new_game(user, start=False, **SLOW)[0]).button("Notify me").click()

    expect(ana.dialog).to_contain_text("Add to Home Screen")
    assert_accessible(ana.page)
    ana.open(new_game(user, start=False)[0])
    expect(ana.page.locator(".push-offer")).to_have_count(0)
