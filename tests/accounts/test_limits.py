import asyncio

import pytest
import socketio

from tests.support.answers import failure
from tests.support.games import challenge
from tests.support.player import PASSWORD
from tests.support.service import HOST

pytestmark = pytest.mark.settings(rate_limits="on")


@pytest.fixture(autouse=True)
async def fresh_counts(server):
    await server.database.sql("DELETE FROM request_counts")


async def guess(server, username, password="not the password", **headers):
    body = {"username": username, "password": password}
    return await server.visitor().http.post("/api/auth/login", json=body, headers=headers)


@pytest.mark.sqlite_only
async def test_thirty_people_behind_one_address_meet_no_limit(server):
    async def evening():
        player = await server.guest()
        await player.register()
        assert (await guess(server, player.username)).status_code == 401
        await player.ok("challenge:create")
        return (await guess(server, player.username, PASSWORD)).status_code

    assert await asyncio.gather(*(evening() for _ in range(30))) == [200] * 30


@pytest.mark.sqlite_only
async def test_a_club_night_of_forty_behind_one_address_meets_no_limit(server):
    async def table():
        host, guest = await server.guest(), await server.guest()
        game = await challenge(host, guest)
        await game.play("draw", "draw")
        for player in (host, guest):
            await player.ok("lobby:watch")
            await asyncio.gather(*map(player.get, ("/api/me", "/api/home", "/api/leaderboard")))
        await game.resign(host)
        for player in (host, guest):
            await player.get(f"/api/games/{game.id}/replay")
        return (await host.post(f"/api/games/{game.id}/review"))["status"]

    assert "none" not in await asyncio.gather(*(table() for _ in range(20)))


async def test_guessing_a_password_is_cut_short_whatever_address_is_claimed(server):
    name = (await server.member(connect=False)).username
    answers = await asyncio.gather(
        *(guess(server, name, **{"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(13))
    )
    assert sorted(each.status_code for each in answers) == [401] * 10 + [429] * 3
    refused = await guess(server, name.upper(), PASSWORD)
    assert refused.json()["error"]["code"] == "rate_limited"
    assert "Try again in 10 minutes" in refused.json()["error"]["message"]
    assert 500 < int(refused.headers["Retry-After"]) <= 600

    await server.database.sql("UPDATE request_counts SET resets_at = resets_at - 600")
    for _ in range(11):
        assert (await guess(server, name, PASSWORD)).status_code == 200


@pytest.mark.sqlite_only
@pytest.mark.parametrize("route", ["guest", "register", "login"])
async def test_each_way_in_is_limited_by_address(server, route):
    body = {"username": f"limited-{route}", "password": PASSWORD}
    await server.visitor().http.post(f"/api/auth/{route}", json=body)
    await server.database.sql("UPDATE request_counts SET count = 300 WHERE count = 1")
    assert await failure(server.visitor(), "POST", f"/api/auth/{route}", body) == (
        429,
        "rate_limited",
    )


@pytest.mark.sqlite_only
async def test_challenges_reports_and_phrases_are_limited_by_player(server):
    player, other = await server.members()
    for _ in range(40):
        await player.ok("challenge:create", open=True)
    assert await player.refused("challenge:create", open=True) == "rate_limited"

    report = {"username": other.username, "reason": "other"}
    for _ in range(10):
        await player.post("/api/reports", report)
    assert await failure(player, "POST", "/api/reports", report) == (429, "rate_limited")

    game = await challenge(other, player)
    for _ in range(10):
        await player.ok("game:phrase", game_id=game.id, phrase="oops")
    assert await player.refused("game:phrase", game_id=game.id, phrase="oops") == "rate_limited"


@pytest.mark.sqlite_only
async def test_a_flood_of_events_is_answered_and_cut_short(server):
    player = await server.guest()
    answers = await asyncio.gather(*(player.call("lobby:unwatch") for _ in range(1000)))
    refusals = [answer["error"] for answer in answers if not answer["ok"]]
    assert answers[0]["ok"]
    assert {(each["code"], each["retry_after"]) for each in refusals} == {("rate_limited", 1)}


@pytest.mark.sqlite_only
async def test_a_player_has_at_most_twenty_sockets(server):
    player = await server.guest()
    for _ in range(19):
        await player.new_tab()
    with pytest.raises(socketio.exceptions.ConnectionError):
        await player.new_tab()


@pytest.mark.sqlite_only
async def test_a_flood_of_requests_is_cut_short(new_server):
    flooded = new_server(rate_limits="on")
    reader, writer = await asyncio.open_connection(HOST, flooded.port)
    # Sent all at once, so that it is a flood however slow this machine's client is.
    writer.write(b"GET /api/none HTTP/1.1\r\nHost: club\r\n\r\n" * 5000)
    async with asyncio.timeout(120):
        while b"429 Too Many Requests" not in await reader.readline():
            assert not reader.at_eof()
    assert b"retry-after: 1" in await reader.readuntil(b"}}")
    writer.close()


async def test_right_passwords_lock_nobody_out_and_a_reset_lifts_the_lock(server):
    name = (await server.member(connect=False)).username
    await asyncio.gather(*(guess(server, name, PASSWORD) for _ in range(22)))
    assert (await guess(server, name, PASSWORD)).status_code == 200

    await asyncio.gather(*(guess(server, name) for _ in range(10)))
    assert (await guess(server, name, PASSWORD)).status_code == 429
    token = server.cuttle("reset-link", name).stdout.partition("#")[2]
    await server.visitor().post("/api/auth/reset", {"token": token, "password": PASSWORD})
    assert (await guess(server, name, PASSWORD)).status_code == 200
