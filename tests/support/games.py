"""Starting games between Players, and playing them."""

import random
from dataclasses import dataclass

from tests.support.player import Player

# Under each ruleset, `at_random(rules)` makes a game of over fifty moves of this deal.
LONG_DEAL = f"{18:032x}"


@dataclass
class Game:
    """A game that both players have joined. `players` is by seat."""

    id: str
    players: list[Player]

    def opponent(self, player):
        return self.players[1 - self.players.index(player)]

    async def state(self, condition=None, /, **fields):
        """Seat 0's snapshot, once both seats have one that matches."""
        states = [await each.state(self.id, condition, **fields) for each in self.players]
        return states[0]

    async def mover(self):
        """The player who must decide now."""
        return self.players[(await self._newest())["to_move"]]

    async def play(self, *moves):
        """Make these moves, each for whoever must decide, and return seat 0's snapshot."""
        for move in moves:
            await (await self.mover()).move(self.id, move)
        return await self._newest()

    async def play_out(self, choose=None, *, plies=None):
        """Play to the end, or until `plies` moves stand, and return seat 0's snapshot.

        `choose(snapshot)` picks each move; by default, the quickest way to the goal.
        """
        state = await self._newest()
        while state["status"] == "playing" and (plies is None or state["ply"] < plies):
            mine = await self.players[state["to_move"]].state(self.id)
            state = await self.play((choose or race_for_points)(mine))
        return state

    async def resign(self, loser):
        await loser.ok("game:resign", game_id=self.id)
        return await self.state(status="over")

    async def rematch(self):
        """Both ask for the next game, and join it."""
        for player in self.players:
            await player.ok("game:rematch", game_id=self.id)
        return await take_seats(*self.players)

    async def _newest(self):
        version = max([(await each.state(self.id))["version"] for each in self.players])
        return await self.state(lambda state: state["version"] >= version)


def race_for_points(state):
    """The highest point card, else a draw, else anything. It does not counter."""
    legal = state["legal"]
    points = [move for move in legal if move.startswith("points ")]
    if points:
        return max(points, key=lambda move: "A23456789T".index(move[-2]))
    return next((move for move in ("resolve", "draw", "pass") if move in legal), legal[0])


def at_random(seed):
    """A `choose` for `play_out` that reaches every kind of move."""
    generator = random.Random(seed)
    return lambda state: generator.choice(state["legal"])


async def take_seats(first, second):
    """Wait for both players' next `game:start`, and join that game."""
    game_id = (await first.event("game:start"))["game_id"]
    await second.event("game:start", game_id=game_id)
    seat = (await first.join(game_id))["seat"]
    await second.join(game_id)
    game = Game(game_id, [first, second] if seat == 0 else [second, first])
    await game.state(status="playing")
    return game


async def pair(first, second):
    """A game from the queue, which must hold nobody else. Only `first` may be in it already."""
    await first.ok("queue:join")
    await second.ok("queue:join")
    return await take_seats(first, second)


async def challenge(host, guest, *, rules="cttl", best_of=1, **options):
    """An unrated game, untimed unless `clock="300+5"`."""
    created = await host.ok("challenge:create", rules=rules, best_of=best_of, **options)
    await guest.ok("challenge:accept", challenge_id=created["challenge_id"])
    return await take_seats(host, guest)


async def known_game(server, seed=LONG_DEAL, **terms):
    """A challenge between new members, who see no deal but this one. Seat 0 moves first."""
    host, guest = await server.members()
    accepted = await guest.ok("challenge:accept", await host.ok("challenge:create", terms))
    await server.database.set_deal(accepted["game_id"], seed, dealer=1)
    return await take_seats(host, guest)


async def known_computer_game(server, player, rules="cttl"):
    """The id of a game against Hatchling, not yet joined, in which the player moves first."""
    game_id = (await player.ok("bot:start", rules=rules, level=1))["game_id"]
    await server.database.set_deal(game_id, LONG_DEAL, dealer=1)
    return game_id
