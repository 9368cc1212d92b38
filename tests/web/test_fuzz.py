"""Seeded nonsense for every route and event: never a 500, a lost answer or a changed game."""

import asyncio
import random
import subprocess
import sys
from pathlib import Path

import pytest

from cuttle.web.sockets.events import EVENTS
from tests.support.games import challenge
from tests.support.moderators import new_moderator
from tests.support.player import PATIENCE


def nested(depth):
    return [nested(depth - 1)] if depth else []


NONSENSE = [
    *(None, True, False, -1, 1.5, 2**31, 2**63, 10**400, 1e308, float("nan"), float("inf")),
    *("", " ", "\x00", "a\x00b", "\ud800", "\udfff\ud800", "\U0001f991", "x" * 5000, "'; --", "%"),
    *([], [1], {}, {"$ne": None}, {"\ud800": 1}, nested(40), nested(300), b"\x00\xff"),
]


def spoil(rng, payload):
    """The payload with one of its fields missing or wrong, or nothing like a payload at all."""
    if not payload or rng.random() < 0.15:
        return rng.choice(NONSENSE)
    spoiled, field = dict(payload), rng.choice(sorted(payload))
    spoiled[field] = rng.choice(NONSENSE)
    if rng.random() < 0.15:
        del spoiled[field]
    return spoiled


async def test_every_event_survives_nonsense(server):
    game = await challenge(*await server.members())
    mover, before = await game.mover(), await game.state()
    valid = {"game_id": game.id, "ply": 0, "move": "draw", "phrase": "oops", "challenge_id": "abc"}
    valid |= {"rules": "cttl", "level": 1, "best_of": 3, "clock": "60+0", "opponent": "nobody"}
    valid |= {"rated_only": False, "open": False, "days": 3, "on": True, "confirms": False}
    valid |= {"tournament_id": "abc", "seat": 0}
    rng = random.Random(2026)

    for sender in (mover, await server.visitor().connect()):
        for name, event in EVENTS.items():
            payload = {field: valid[field] for field in event.payload.model_fields}
            calls = [
                sender.socket.call(name, spoil(rng, payload), timeout=PATIENCE) for _ in range(40)
            ]
            for answer in await asyncio.gather(*calls):
                assert answer["ok"] or answer["error"]["code"] not in ("internal", "unavailable"), (
                    name
                )
        for name in ("connect", "disconnect", "message", "*", "game:teleport", "", 7, None, {}):
            assert await sender.refused(name, {}) == "unknown_event"
        assert not (await sender.socket.call("game:join", (1, 2, 3), timeout=PATIENCE))["ok"]

    after = await mover.join(game.id)
    assert (after["version"], after["ply"], after["status"]) == (before["version"], 0, "playing")


async def test_the_tutorials_route_survives_nonsense_positions(server):
    visitor, rng = server.visitor(), random.Random(7)
    position = {"rules": "cttl", "turn": 0, "hands": [["9H"], ["KS"]], "points": [[], [["4H"]]]}
    position |= {"permanents": [[], []], "deck": ["3C"], "scrap": [], "frozen": [], "passes": 0}
    answer = await visitor.post("/api/practice", {"position": position, "moves": ["Scuttle 9h 4h"]})
    assert (answer["view"]["scrap"], answer["view"]["hands"]) == (["4H", "9H"], [[], None])

    for field in position:
        for value in rng.sample([None, True, -1, 2**63, 1.5, "", "%", [], [1], [[], []], {}], 6):
            body = {"position": {**position, field: value}, "moves": ["draw"]}
            assert (await visitor.http.post("/api/practice", json=body)).status_code in (200, 422)


@pytest.mark.long
@pytest.mark.timeout(400)
async def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_schema(
    server, tmp_path
):
    game = await challenge(*await server.members())
    before = await game.state()
    finished = await challenge(*await server.members())
    await finished.resign(finished.players[0])
    moderator = await new_moderator(server)
    # Real names and ids some of the time, or nearly every request would stop at "not found".
    (tmp_path / "schemathesis.toml").write_text(f"""
        [dictionaries.games]
        values = ["{game.id}", "{finished.id}"]
        [dictionaries.names]
        values = ["{finished.players[0].username}", "{moderator.username}"]
        [parameters]
        "path.game_id" = {{ dictionary = "games", probability = 0.5 }}
        "path.username" = {{ dictionary = "names", probability = 0.5 }}
    """)
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/openapi.json"),
        *("--header", f"Cookie: cuttle_session={moderator.http.cookies['cuttle_session']}"),
        *("--exclude-path-regex", "logout"),  # which would end the sign-in for all that follows
        *("--checks", "not_a_server_error,status_code_conformance,response_schema_conformance"),
        *("--phases", "coverage,fuzzing", "--max-examples", "10", "--seed", "1"),
        *("--generation-database", "none", "--suppress-health-check", "all"),
        *("--request-timeout", str(PATIENCE)),
    ]
    done = await asyncio.to_thread(
        subprocess.run, command, cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    assert (await moderator.get("/api/me"))["moderator"]
    assert (await game.players[0].join(game.id))["version"] == before["version"]
