"""A session that sends every socket event and draws out every one that the server sends.

No schema describes acknowledgements or most of the server's events, so their shapes are observed.
"""

from tests.support.games import challenge, pair
from tests.support.player import eventually

# `game:claim` is in the session.
SETTINGS = {"abandon_seconds": 0.01}


async def observe_sockets(server):
    """Every `event: path type` that two players and a spectator received."""
    first, second, spectator = await server.members(3)
    await spectator.ok("lobby:watch")
    await _rated_game(first, second, spectator)
    await spectator.event("lobby:state")
    await spectator.ok("lobby:unwatch")
    await _series(first, second)
    await _alone(spectator)

    seen = set()
    for player in (first, second, spectator):
        for event, payload in player.received:
            # The schemas cover all that is inside these two, and what they hold varies.
            depth = 1 if event in ("game:state", "lobby:state") else 2
            seen.update(_shapes(f"{event} is sent with ", payload, depth))
        for event, answer in player.acknowledgements:
            seen.update(_shapes(f"{event} is answered with ", answer, 1 if answer["ok"] else 2))
    return sorted(each for each in seen if not each.endswith("NoneType"))


def _shapes(prefix, value, depth):
    yield f"{prefix.rstrip('. ')} {type(value).__name__}"
    if isinstance(value, dict) and depth:
        for key, each in value.items():
            yield from _shapes(f"{prefix}{key}.", each, depth - 1)


async def _rated_game(first, second, spectator):
    game = await pair(first, second)
    await spectator.join(game.id)
    await first.event("game:watchers", count=1)
    await first.ok("game:phrase", game_id=game.id, phrase="hello")
    await second.event("game:phrase")
    await first.refused("game:move", game_id=game.id, ply=99, move="draw")
    await game.play("draw", "draw")
    await first.ok("game:draw", game_id=game.id)
    await second.ok("game:decline", game_id=game.id)
    await game.resign(first)
    game = await game.rematch()
    await game.play("draw", "draw")
    await second.ok("game:leave", game_id=game.id)
    await first.state(game.id, lambda state: "away" in state)

    async def claimed():
        return (await first.call("game:claim", game_id=game.id))["ok"]

    await eventually(claimed)
    first.acknowledgements[:] = [
        (event, answer)
        for event, answer in first.acknowledgements
        if answer["ok"] or event != "game:claim"
    ]


async def _series(first, second):
    game = await challenge(first, second, best_of=3)
    await game.play("draw", "draw")
    await first.ok("series:leave", game_id=game.id)
    await game.state(status="over")


async def _alone(player):
    await player.ok("queue:join")
    await player.ok("queue:leave")
    await player.ok("challenge:cancel", await player.ok("challenge:create"))
    await player.event("me:changed")
    game_id = (await player.ok("bot:start", rules="cttl", level=1))["game_id"]
    await player.join(game_id)
    await player.state(game_id, lambda state: state["legal"])
    await player.ok("game:hint", game_id=game_id)
