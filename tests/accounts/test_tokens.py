"""Personal tokens: making and ending them, and what they may do."""

import re

import pytest

from cuttle.accounts import links
from cuttle.accounts.personal_tokens import MAX_NAME, MAX_TOKENS
from cuttle.web import token_access
from cuttle.web.openapi import Api
from cuttle.web.sockets.events import EVENTS
from tests.support.answers import failure
from tests.support.games import challenge, pair
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD
from tests.support.tokens import with_token
from tests.web.test_access import ANYONE, routes

SIGNED_OUT, NOT_FOR_TOKENS = (401, "signed_out"), (403, "not_for_tokens")
NEW_PASSWORD = "a purse of mermaids"
# Whatever is opened to tokens later, these never may be.
NEVER_OPEN = re.compile(
    r"\w+ /api/(auth|moderation|club|push|blocks|reports)\b.*|(?!GET)\w+ /api/me/.*"
    r"|GET /api/me/(account|data|tokens)"
)


async def tokens_of(owner):
    return (await owner.get("/api/me/tokens"))["tokens"]


async def test_a_token_is_shown_once_and_stored_hashed(steps):
    owner = await steps.member()
    program = await with_token(steps, owner, "  My  laptop\n", connect=False)
    (listed,) = await tokens_of(owner)
    assert (listed["token_id"], listed["name"]) == (program.token_id, "My laptop")
    assert (await owner.get("/api/me/data"))["tokens"] == [listed]
    stored = await steps.database.sql("SELECT * FROM sign_ins, personal_tokens")
    for text in (str(stored), str(listed), str(steps.log)):
        assert program.token not in text

    await steps.advance(400 * 86400)
    answer = await program.http.get("/api/me")
    assert answer.json()["username"] == owner.username
    assert "set-cookie" not in answer.headers


async def test_its_last_use_follows_requests_and_events(steps):
    owner = await steps.member()
    program = await with_token(steps, owner, connect=False)
    assert (await tokens_of(owner))[0]["last_used_at"] is None
    for use in (lambda: program.get("/api/me"), program.connect, lambda: program.ok("queue:leave")):
        await steps.advance(61)
        await use()
        assert (await tokens_of(owner))[0]["last_used_at"] == pytest.approx(steps.now.wall, abs=1)


async def test_a_token_plays_a_rated_game(steps):
    owner, other = await steps.members()
    game = await pair(await with_token(steps, owner), other)
    assert (await game.play_out())["rating_changes"]


@pytest.mark.sqlite_only
async def test_every_route_that_is_not_listed_refuses_a_token_or_takes_it_for_nobody(steps):
    program = await with_token(steps, await new_moderator(steps), connect=False)
    paths = Api().openapi()["paths"]
    served = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert served >= token_access.ROUTES
    assert not [route for route in token_access.ROUTES if NEVER_OPEN.fullmatch(route)]

    for route in served:
        method, path = route.split()
        answer = await program.http.request(method, re.sub(r"{\w+}", "1", path), json={})
        refusal = answer.is_error and (answer.status_code, answer.json()["error"]["code"])
        asks_who = "security" in paths[path][method.lower()]
        if route in token_access.ROUTES:
            assert asks_who and refusal not in (SIGNED_OUT, NOT_FOR_TOKENS), route
        elif asks_who:
            assert refusal == NOT_FOR_TOKENS, route
        else:
            assert (method, path) in routes(ANYONE), route
        # What anybody may read, a token may too.
        if method == "GET" and (method, path) in routes(ANYONE) and "/api/auth/" not in path:
            assert refusal != NOT_FOR_TOKENS, route
    assert (await program.get("/api/me"))["username"] == program.username


@pytest.mark.sqlite_only
async def test_an_event_is_closed_to_tokens_unless_it_is_listed(steps, monkeypatch):
    owner = await steps.member()
    program = await with_token(steps, owner)
    assert set(EVENTS) >= token_access.EVENTS
    monkeypatch.setitem(EVENTS, "account:new", EVENTS["queue:leave"])
    await owner.ok("account:new")
    for name in EVENTS:
        code = (await program.call(name)).get("error", {}).get("code")
        assert (code == "not_for_tokens") == (name not in token_access.EVENTS), name


@pytest.mark.sqlite_only
async def test_how_a_token_is_sent_does_not_widen_it(steps):
    owner = await steps.member()
    program = await with_token(steps, owner, connect=False)
    for headers in (
        {"Cookie": f"cuttle_session={program.token}"},
        {"Authorization": f"bearer  {program.token}"},
    ):
        caller = steps.visitor(headers=headers)
        assert (await caller.get("/api/me"))["username"] == owner.username
        assert await failure(caller, "GET", "/api/me/tokens") == NOT_FOR_TOKENS

    def authorised(value):
        return owner.http.get("/api/me/tokens", headers={"Authorization": value})

    assert (await authorised(f"Bearer {program.token}")).status_code == 403
    assert (await authorised("Bearer cuttle_unknown")).status_code == 401
    for from_a_proxy in ("Basic YTpi", "Bearer eyJhbGciOi", "Bearer"):
        assert (await authorised(from_a_proxy)).status_code == 200


async def test_revoking_ends_that_token_alone(steps):
    owner, stranger = await steps.members()
    revoked, kept = await with_token(steps, owner), await with_token(steps, owner)
    path = f"/api/me/tokens/{revoked.token_id}"
    assert await failure(stranger, "DELETE", path) == (404, "not_found")
    await owner.api("DELETE", path)
    assert (revoked.connected, kept.connected, owner.connected) == (False, True, True)
    assert await failure(revoked, "GET", "/api/me") == SIGNED_OUT
    assert await (await revoked.connect()).refused("queue:join") == "signed_out"
    assert await failure(owner, "DELETE", path) == (404, "not_found")
    assert [each["token_id"] for each in await tokens_of(owner)] == [kept.token_id]


async def suspend(site, owner):
    await rule(await new_moderator(site), owner, "suspend", days=1)


async def reset_password(site, owner):
    token = "a mailed secret"
    await site.run(links.store_link, await site.user_id(owner), "reset", token, None)
    await site.visitor().post("/api/auth/reset", {"token": token, "password": NEW_PASSWORD})


async def change_password(_, owner):
    await owner.post("/api/me/password", {"password": PASSWORD, "new_password": NEW_PASSWORD})


async def sign_out_everywhere(_, owner):
    await owner.post("/api/auth/logout-everywhere")


async def delete(_, owner):
    await owner.post("/api/me/delete", {"password": PASSWORD})


@pytest.mark.parametrize(
    "end", [suspend, reset_password, change_password, sign_out_everywhere, delete]
)
async def test_a_token_dies_for_good_with_its_sockets(steps, end):
    owner = await steps.member()
    program = await with_token(steps, owner)
    await end(steps, owner)
    assert not program.connected
    await steps.advance(2 * 86400)
    assert await failure(program, "GET", "/api/me") == SIGNED_OUT
    assert await steps.database.value("SELECT count(*) FROM personal_tokens") == 0


@pytest.mark.postgres_only
async def test_revoking_closes_a_socket_on_another_process(new_server, database_url, redis):
    settings = {"database_url": database_url, "redis_url": redis.url}
    here, there = new_server(**settings), new_server(**settings)
    owner = await here.member(connect=False)
    program = await with_token(there, owner)
    await owner.api("DELETE", f"/api/me/tokens/{program.token_id}")
    await program.event("disconnect")


@pytest.mark.sqlite_only
async def test_names_and_the_number_of_tokens_are_limited(steps):
    owner = await steps.member()
    for name in ("", " \t", "x" * (MAX_NAME + 1), 7):
        assert await failure(owner, "POST", "/api/me/tokens", {"name": name}) == (422, "invalid")
    for _ in range(MAX_TOKENS):
        await owner.post("/api/me/tokens", {"name": "Same"})
    assert await failure(owner, "POST", "/api/me/tokens", {"name": "More"}) == (409, "too_many")


async def test_frames_show_a_seat_only_what_it_saw(steps):
    host, guest, stranger = await steps.members(3)
    waiting = await guest.ok("challenge:accept", await host.ok("challenge:create"))
    path = f"/api/games/{waiting['game_id']}/frames"
    assert await host.get(path) == {"frames": []}
    await host.ok("game:resign", waiting)
    assert await host.get(path) == {"frames": []}

    host, guest = await steps.members()
    game = await challenge(host, guest)
    await game.play("draw", "draw")
    path = f"/api/games/{game.id}/frames"
    seen = {each["ply"]: each for event, each in host.received if event == "game:state"}
    frames = (await host.get(path))["frames"]
    assert [each["view"] for each in frames] == [seen[ply]["view"] for ply in range(3)]
    assert [each["event"] for each in frames] == [None, *(seen[n]["events"][-1] for n in (1, 2))]
    assert await host.get(f"{path}?since=3") == {"frames": []}
    assert (await failure(stranger, "GET", path))[1] == "not_seated"
