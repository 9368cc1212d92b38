"""The service worker and the settings page. Only the browser's own push service is replaced."""

import json

import pytest
from playwright.async_api import expect

from tests.delivery.helpers import SETTINGS, waiting_for
from tests.support.outside import Device, Outside
from tests.support.pages import launch_chromium
from tests.support.people import assert_presentable, button, heading, panel
from tests.support.player import eventually

PAGE = "/settings/notifications"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
# The real `subscribe` would call the browser maker's push service.
SUBSCRIBING = """(() => {
    const json = %s;
    const made = {
        endpoint: json.endpoint, options: {}, toJSON: () => json,
        unsubscribe: async () => localStorage.removeItem('subscribed'),
    };
    PushManager.prototype.getSubscription = async () => localStorage.subscribed ? made : null;
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        localStorage.subscribed = btoa(String.fromCharCode(...applicationServerKey));
        return made;
    };
    navigator.setAppBadge = async (count) => { window.badge = count; };
})()"""
SHOWN = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map((each) => each.title);
}"""
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    dispatchEvent(new NotificationEvent('notificationclick', {notification}));
}"""


@pytest.fixture(scope="module")
async def browser(playwright):
    async with await launch_chromium(playwright, whole=True) as browser:
        yield browser


@pytest.fixture
async def outside():
    async with Outside() as outside:
        yield outside


async def open_with(pages, player, device, path=PAGE, **options):
    page = await pages.open(None, player=player, permissions=["notifications"], **options)
    await page.context.add_init_script(SUBSCRIBING % json.dumps(device.subscription))
    await page.goto(path)
    return page


async def until(page, script, wanted):
    async def probe():
        return await page.evaluate(script) == wanted

    await eventually(probe)


async def test_a_push_is_shown_replaced_and_tapped_and_ends_with_the_sign_in(
    pages, new_server, outside
):
    server = new_server(push_origins=outside.origin)
    player, opponent = await server.members()
    device = outside.endpoint(Device)
    device.site_key = (await player.get("/api/push/key"))["key"]
    page = await open_with(pages, player, device)
    await button(page, "Turn on push").click()
    await expect(button(page, "Turn off push")).to_be_visible()
    key = await page.evaluate("localStorage.subscribed")
    assert key.translate(str.maketrans("+/", "-_", "=")) == device.site_key

    devtools = await page.context.new_cdp_session(page)
    registrations = []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    await devtools.send("ServiceWorker.enable")

    async def deliver(number):
        message = await device.message(number)
        await devtools.send(
            "ServiceWorker.deliverPushMessage",
            {
                "origin": server.url,
                "registrationId": registrations[0]["registrationId"],
                "data": json.dumps(message),
            },
        )
        await until(page, SHOWN, [message["title"]])

    game_id = await waiting_for(player, opponent)
    await deliver(1)
    await until(page, "window.badge", 1)
    await opponent.ok("game:resign", game_id=game_id)
    await deliver(2)
    await until(page, "window.badge", 0)

    (worker,) = page.context.service_workers
    pages.allow("waitUntil|focus a window")  # a tap that a script makes may do neither
    await worker.evaluate(TAP)
    await page.wait_for_url(f"**/game/{game_id}")
    await until(page, SHOWN, [])
    assert not (await page.goto(PAGE)).from_service_worker
    assert await page.evaluate("caches.keys()") == []

    await player.post("/api/auth/logout")
    await until(page, "'subscribed' in localStorage", False)
    await page.request.post("/api/auth/guest")
    await page.reload()
    await expect(button(page, "Turn on push")).to_be_visible()
    assert await server.database.sql("SELECT * FROM push_subscriptions") == []


async def test_choices_and_quiet_hours_are_kept(pages, server):
    player = await server.member()
    page = await pages.open("/settings", player=player, timezone_id="America/New_York")
    await page.get_by_role("link", name="Choose notifications").click()
    seeking = page.get_by_role("group", name="Someone wants a ranked game")
    await seeking.get_by_text("Push").click()
    await page.get_by_role("switch", name="Keep quiet hours").click()
    await page.get_by_label("Until", exact=True).fill("07:15")
    quiet = {"start": "22:00", "end": "07:15", "time_zone": "America/New_York"}

    async def saved():
        return (await player.get(SETTINGS))["choices"]["quiet_hours"] == quiet

    await eventually(saved)
    await page.reload()
    await expect(seeking.get_by_role("radio", name="Push")).to_be_checked()
    await expect(panel(page, "Quiet hours")).to_contain_text("America/New York")
    await assert_presentable(page)

    token = await server.database.value("SELECT unsubscribe_token FROM notification_choices")
    await server.database.sql("UPDATE notification_choices SET challenge = 'mail'")
    page = await pages.open(f"/api/notifications/unsubscribe?token={token}")
    await button(page, "Unsubscribe").click()
    await expect(heading(page)).to_have_text("You are unsubscribed")
    assert (await player.get(SETTINGS))["choices"]["challenge"] == "inbox"


async def test_an_iphone_is_told_about_the_home_screen(pages, server):
    page = await pages.open(None, player=await server.guest(), phone=True, user_agent=IPHONE)
    await page.add_init_script("delete window.PushManager")
    await page.goto(PAGE)
    await expect(panel(page, "Push on this device")).to_contain_text("Add to Home Screen")
    await expect(button(page, "Turn on push")).to_have_count(0)
    await assert_presentable(page)


async def test_push_is_offered_beside_a_waiting_game_and_not_again_after_a_no(
    pages, server, outside
):
    player, opponent = await server.members()
    page = await open_with(pages, player, outside.endpoint(Device), "/", phone=True)
    offer = page.get_by_role("group", name="Push on this device")
    await expect(heading(page)).to_be_attached()
    await expect(offer).to_have_count(0)
    await waiting_for(player, opponent)
    await expect(offer).to_contain_text("when it is your turn")
    await assert_presentable(page)
    assert await page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    await button(offer, "Not now").click()
    await expect(offer).to_have_count(0)
    await page.reload()
    await expect(page.get_by_text(opponent.username).first).to_be_visible()
    await expect(offer).to_have_count(0)
