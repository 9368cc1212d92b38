import json

import pytest
import socketio

from tests.support.answers import failure
from tests.support.games import pair

pytestmark = pytest.mark.sqlite_only

TOKEN = "a token for the scraper"


@pytest.mark.parametrize(
    "origin", ["https://evil.example", "null", "http://127.0.0.1:1", "http://["]
)
async def test_other_sites_are_refused(server, origin):
    visitor = server.visitor(headers={"Origin": origin})
    assert await failure(visitor, "POST", "/api/auth/guest") == (403, "cross_site")
    assert await failure(visitor, "GET", "/api/leaderboard") == (403, "cross_site")
    with pytest.raises(socketio.exceptions.ConnectionError):
        await visitor.connect()


async def test_the_sites_own_origin_is_served(server):
    visitor = await server.visitor(headers={"Origin": server.url}).play_as_guest()
    await (await visitor.connect()).ok("queue:leave")


@pytest.mark.parametrize("path", ["/", "/api/me", "/api/nothing", "/healthz"])
async def test_every_answer_has_the_security_headers(server, path):
    headers = (await server.visitor().http.get(path)).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["X-Frame-Options"] == "DENY"


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "not valid JSON"),
        (b"\xff\xfe", 400, "not UTF-8"),
        (b"[" * 17 + b"]" * 17, 400, "nested at most 16"),
        (b"[" * 30_000, 400, "not valid JSON"),
        (b'{"username": "a\\u0000", "password": ""}', 400, "NUL"),
        (b'{"username": "\\ud800", "password": ""}', 400, "surrogate"),
        (b'{"username": 7, "password": "hunter2hunter2"}', 422, "username: "),
        (b"[]", 422, "JSON object"),
        (b" " * 70_000, 413, "64 kB"),
    ],
    ids=range(9),
)
async def test_a_bad_body_is_refused_with_its_cause(server, body, status, cause):
    response = await server.visitor().http.post(
        "/api/auth/login", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]
    assert "hunter2" not in response.text


async def test_brackets_and_backslashes_in_text_are_only_text(server):
    player = await server.visitor().register(password="[" * 20 + "\\u0000")
    assert (await player.get("/api/me"))["username"] == player.username


async def test_a_body_of_unknown_length_is_limited_too(server):
    async def chunks():
        for _ in range(70):
            yield b" " * 1000

    response = await server.visitor().http.post("/api/auth/login", content=chunks())
    assert response.status_code == 413


async def test_an_oversized_message_closes_only_that_socket(server):
    player = await server.guest()
    tab = await player.new_tab()
    await tab.socket.emit("queue:join", {"padding": "x" * 70_000})
    await tab.event("disconnect")
    assert (await player.get("/api/me"))["seek"] is None
    await player.ok("queue:leave")


async def test_only_websockets_are_offered(server):
    path = "/socket.io/?EIO=4&transport=polling"
    assert await failure(server.visitor(), "GET", path) == (400, "websocket_only")


async def test_forwarded_headers_count_only_from_a_configured_proxy(server, new_server):
    async def cookie(site):
        visitor = site.visitor(headers={"X-Forwarded-Proto": "https"})
        return (await visitor.http.post("/api/auth/guest")).headers["set-cookie"]

    assert "Secure" not in await cookie(server)
    assert "Secure" in await cookie(new_server(trusted_proxies="127.0.0.0/8"))


async def test_metrics_need_the_token_and_logs_are_json_lines(server, new_server):
    assert await failure(server.visitor(), "GET", "/metrics") == (404, "not_found")
    site = new_server(metrics_token=TOKEN)
    game = await pair(*await site.members())
    await game.play("draw")
    assert await failure(site.visitor(), "GET", "/metrics") == (401, "bad_token")

    scraper = site.visitor(headers={"Authorization": f"Bearer {TOKEN}"})
    lines = (await scraper.http.get("/metrics")).text.splitlines()
    for line in ("games 1", "sockets 2", "queue_wait_seconds_count 2", "move_seconds_count 1"):
        assert f"cuttle_{line}.0" in lines

    await scraper.http.get("/api/users/forged%0A%7B%22event%22")
    site.stop()
    events = [json.loads(line) for line in site.log.splitlines()]
    assert events[-2]["path"] == '/api/users/forged\n{"event"'
    assert events[-1]["event"] == "stopped"
