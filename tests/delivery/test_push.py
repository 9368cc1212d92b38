import asyncio
import json
import re
from datetime import UTC, datetime

import pytest
from aiohttp import web

from cuttle.notifications.subscriptions import MAX_SUBSCRIPTIONS
from tests.delivery.helpers import DAY, SETTINGS, choose, draw, kinds, waiting_for
from tests.support.answers import failure
from tests.support.outside import Device, Outside
from tests.support.player import PASSWORD, eventually

SUBSCRIPTIONS = "/api/push/subscriptions"


@pytest.fixture
async def told(site, outside):
    """A player with push on, their opponent, and their device."""
    player, opponent = await site.members()
    return player, opponent, await outside.device(player)


async def test_my_turn_is_pushed_with_its_game_and_the_count_of_games_waiting(site, told):
    player, opponent, device = told
    await waiting_for(player, opponent)
    await site.tick()
    game_id = await waiting_for(player, opponent)
    await site.tick()
    assert [each["waiting"] for each in device.messages] == [1, 2]
    assert device.messages[1] == {
        "title": f"Your turn against {opponent.username}",
        "body": "Your game is waiting for your move.",
        "url": f"/game/{game_id}",
        "tag": f"game:{game_id}",
        "waiting": 2,
    }
    assert await site.database.sql("SELECT * FROM outbox") == []


@pytest.mark.sqlite_only
async def test_a_reminder_and_the_result_follow_a_missed_turn_and_replace_it(site, told):
    player, opponent, device = told
    await waiting_for(player, opponent)
    for seconds in (0, 0.81 * DAY, 0.2 * DAY):
        await site.advance(seconds)
        await site.tick()
    assert [each.removesuffix(opponent.username) for each in device.titles] == [
        "Your turn against ",
        "Time is running out against ",
        "You lost to ",
    ]
    assert [each["waiting"] for each in device.messages] == [1, 1, 0]
    (topic,) = {each.headers["Topic"] for each in device.taken}
    assert re.fullmatch(r"[\w-]{32}", topic)
    words = json.dumps([(each["title"], each["body"]) for each in device.messages])
    assert not re.search(r"\b[A2-9TJQK][CDHS]\b", words)


async def test_nobody_is_pushed_about_a_table_that_they_are_at_or_have_seen(site, told):
    player, opponent, device = told
    game_id = await waiting_for(player, opponent)
    await player.join(game_id)
    await site.tick()
    await draw(player, game_id)
    await draw(opponent, game_id)
    await site.tick()
    assert device.attempts == 0


@pytest.mark.parametrize(("looking", "pushes"), [(True, 0), (False, 1)])
async def test_a_turn_that_comes_to_a_dead_socket_is_pushed_once_that_is_noticed(
    site, told, looking, pushes
):
    player, opponent, device = told
    game_id = await waiting_for(player, opponent)
    await player.ok("game:join", game_id=game_id, confirms=True)
    await draw(player, game_id)
    await draw(opponent, game_id)
    await site.advance(20)
    assert device.attempts == 0
    if looking:
        await player.ok("game:seen", game_id=game_id)
    await player.disconnect()
    await site.advance(20)
    assert device.titles == [f"Your turn against {opponent.username}"] * pushes


@pytest.mark.parametrize("chosen_first", [True, False])
async def test_a_reminder_comes_before_quiet_hours_that_would_outlast_the_deadline(
    site, told, chosen_first
):
    player, opponent, device = told
    tomorrow = datetime.fromtimestamp(site.now.wall + DAY, UTC)
    await site.advance_to(tomorrow.replace(hour=20, minute=0, second=0).timestamp())  # 05:00
    quiet = {"start": "22:00", "end": "08:00", "time_zone": "Asia/Tokyo"}
    if chosen_first:
        await choose(player, quiet_hours=quiet)
    await waiting_for(player, opponent)
    if not chosen_first:
        await choose(player, quiet_hours=quiet)
    await site.advance(15.9 * 3600)
    assert device.titles == [f"Your turn against {opponent.username}"]
    await site.advance(0.2 * 3600)  # 21:06
    await site.tick()
    assert device.titles[1:] == [f"Time is running out against {opponent.username}"]


async def test_news_that_is_still_unsent_gives_way_to_newer_news_of_the_game(site, told):
    player, opponent, device = told
    device.answers = [503]
    game_id = await waiting_for(player, opponent)
    await site.tick()
    await opponent.ok("game:resign", game_id=game_id)
    await site.advance(60)
    assert (device.attempts, len(device.titles)) == (2, 1)
    assert "Your turn" not in device.titles[0]


async def test_a_failure_is_retried_with_back_off_and_a_wait_is_honoured(site, told):
    player, opponent, device = told
    device.answers = [500, 403, web.Response(status=429, headers={"Retry-After": "100"})]
    await waiting_for(player, opponent)
    attempts = []
    for seconds in (0, 1, 1.1, 3, 1.1, 99, 1.1, DAY / 2):
        await site.advance(seconds)
        attempts.append(device.attempts)
    assert attempts == [1, 1, 2, 2, 3, 3, 4, 4]
    assert len(device.messages) == 1
    assert device.url not in str(site.log)


@pytest.mark.parametrize("status", [404, 410])
async def test_a_subscription_that_has_gone_is_dropped_and_the_other_kept(
    site, outside, told, status
):
    player, opponent, gone = told
    kept = await outside.device(player)
    gone.answers = [status]
    for _ in range(2):
        await waiting_for(player, opponent)
        await site.advance(60)
    assert (gone.attempts, len(kept.messages)) == (1, 2)
    assert (await player.get(SETTINGS))["devices"] == 1


@pytest.mark.sqlite_only
async def test_no_redirect_is_followed(site, outside, told):
    player, opponent, device = told
    elsewhere = outside.endpoint()
    device.answers = [web.Response(status=307, headers={"Location": elsewhere.url})]
    await waiting_for(player, opponent)
    await site.tick()
    assert (device.attempts, elsewhere.attempts) == (1, 0)


async def test_a_subscription_goes_with_its_sign_in_even_with_a_push_waiting(site, outside, told):
    player, opponent, kept = told
    borrowed = await site.visitor().login(player.username)
    device = await outside.device(borrowed)
    await waiting_for(player, opponent)
    await borrowed.post("/api/auth/logout")
    await site.tick()
    assert (device.attempts, len(kept.messages)) == (0, 1)

    await waiting_for(player, opponent)
    await player.api("DELETE", SUBSCRIPTIONS)
    await site.tick()
    assert len(kept.messages) == 1


async def test_a_browser_hears_only_of_whoever_subscribed_in_it_last(site, told):
    player, opponent, device = told
    newcomer = await site.guest()
    await waiting_for(player, opponent)
    for _ in range(2):
        await newcomer.post(SUBSCRIPTIONS, device.subscription)
    game_id = await waiting_for(newcomer, opponent)
    await site.tick()
    assert [each["url"] for each in device.messages] == [f"/game/{game_id}"]


async def test_every_endpoint_is_a_device_of_its_own_up_to_a_limit(site, outside, told):
    player, opponent, oldest = told
    others = [await outside.device(player) for _ in range(MAX_SUBSCRIPTIONS)]
    await waiting_for(player, opponent)
    await site.tick()
    assert (oldest.attempts, {len(each.messages) for each in others}) == (0, {1})


@pytest.mark.sqlite_only
async def test_a_subscription_must_name_an_allowed_origin_and_usable_keys(site, outside):
    player, good = await site.guest(), outside.endpoint(Device).subscription

    async def refusal(**changes):
        return (await failure(player, "POST", SUBSCRIPTIONS, {**good, **changes}))[1]

    async with Outside() as other:
        assert await refusal(endpoint=other.endpoint().url) == "push_service_unknown"
    assert await refusal(endpoint="nonsense") == "push_service_unknown"
    assert await refusal(keys={**good["keys"], "auth": "AAAA"}) == "push_keys_invalid"
    assert await refusal(keys={**good["keys"], "p256dh": "B" * 87}) == "push_keys_invalid"
    assert await refusal(keys=None) == "invalid"
    assert (await player.get(SETTINGS))["devices"] == 0


@pytest.mark.sqlite_only
async def test_a_kind_that_is_kept_to_the_inbox_is_not_pushed(site, told):
    player, opponent, device = told
    await choose(player, your_turn="inbox")
    await waiting_for(player, opponent)
    offer = await opponent.ok("challenge:create", opponent=player.username)
    await site.tick()
    assert await kinds(player) == ["challenge", "your_turn"]
    assert [each["url"] for each in device.messages] == [f"/join/{offer['challenge_id']}"]


@pytest.mark.sqlite_only
async def test_a_challenge_that_is_withdrawn_is_not_pushed_late(site, told):
    player, opponent, device = told
    device.answers = [503]
    offer = await opponent.ok("challenge:create", opponent=player.username)
    await site.tick()
    await opponent.ok("challenge:cancel", offer)
    await site.advance(60)
    assert device.attempts == 1


async def test_a_push_waits_for_the_end_of_quiet_hours_in_the_players_zone(site, told):
    player, opponent, device = told
    tomorrow = datetime.fromtimestamp(site.now.wall + DAY, UTC)
    await site.advance_to(tomorrow.replace(hour=14, minute=0, second=0).timestamp())  # 23:00
    quiet = {"start": "22:00", "end": "07:30", "time_zone": " asia/tokyo"}
    saved = await choose(player, quiet_hours=quiet)
    assert saved["choices"]["quiet_hours"]["time_zone"] == "Asia/Tokyo"
    await waiting_for(player, opponent)
    for seconds in (0, 8.49 * 3600):
        await site.advance(seconds)
    assert device.attempts == 0
    await site.advance(60)
    assert len(device.messages) == 1

    await choose(player, quiet_hours={**quiet, "end": "12:00"})
    await waiting_for(player, opponent)
    await site.tick()
    assert len(device.messages) == 1
    await choose(player, quiet_hours=None)
    await site.tick()
    assert len(device.messages) == 2


async def test_choices_and_devices_are_in_my_data_and_go_with_my_account(site, outside, told):
    player, opponent, device = told
    await choose(player, seeking="push")
    data = await player.get("/api/me/data")
    assert data["notification_choices"]["seeking"] == "push"
    assert [each["service"] for each in data["push_devices"]] == [outside.origin]
    assert device.subscription["keys"]["auth"] not in str(data)

    await waiting_for(player, opponent)
    await player.post("/api/me/delete", {"password": PASSWORD})
    for table in ("outbox", "push_subscriptions", "notification_choices"):
        assert await site.database.sql(f"SELECT * FROM {table}") == []


@pytest.mark.postgres_only
async def test_a_silent_service_holds_up_nothing_and_a_kill_loses_nothing(
    new_server, database_url, outside
):
    server = await asyncio.to_thread(
        new_server, database_url=database_url, push_origins=outside.origin
    )
    player, opponent = await server.members()
    stuck, prompt = await outside.device(player), await outside.device(opponent)
    stuck.answers = [stuck.SILENCE]
    game_id = await waiting_for(player, opponent)

    async def tried():
        return stuck.attempts

    await eventually(tried)
    before = len(prompt.taken)
    await player.ok("challenge:create", opponent=opponent.username)
    await prompt.message(before + 1)
    assert stuck.attempts == 1

    server.kill()
    # As if the dead process's lease on the message had run out.
    await server.database.sql("UPDATE outbox SET due_at = due_at - 15")
    await asyncio.to_thread(server.start)
    assert (await stuck.message())["url"] == f"/game/{game_id}"
