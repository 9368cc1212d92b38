"""Making tournaments through the API, and playing their matches."""

from dataclasses import dataclass

from tests.support.answers import failure
from tests.support.games import Game
from tests.support.player import Player


@dataclass
class Night:
    """`players` is in the order of entry, which is that of the seeds while nobody has a rating."""

    id: str
    director: Player
    players: list[Player]

    @property
    def path(self):
        return f"/api/tournaments/{self.id}"

    async def page(self, viewer=None):
        return await (viewer or self.director).get(self.path)

    async def direct(self, action, body=None, method="POST"):
        await self.director.api(method, f"{self.path}/{action}".rstrip("/"), body)

    async def do(self, player, action, body=None):
        await player.post(f"{self.path}/{action}", body)

    async def refusal(self, player, action, body=None, method="POST"):
        return await failure(player, method, f"{self.path}/{action}".rstrip("/"), body)

    async def entry(self, player):
        return (await self.page(player))["viewer"]["entry"]

    async def next(self, player):
        return (await self.entry(player))["next"]

    async def match_of(self, player):
        """Their latest."""
        return (await self.page(player))["viewer"]["matches"][-1]

    async def on_match(self, player, action, body=None):
        """The director acts on a player's latest match."""
        await self.direct(f"matches/{(await self.match_of(player))['match_id']}/{action}", body)

    async def points(self):
        return {row["username"]: row["points"] for row in (await self.page())["standings"]}

    async def sit(self, player):
        """Both players of this one's match take their seats at its game in hand."""
        match = await self.match_of(player)
        named = {each.username: each for each in self.players}
        game = Game(match["game_ids"][-1], [named[name] for name in match["players"]])
        for each in game.players:
            await each.join(game.id)
        return game

    async def win(self, winner):
        """Win a game by the opponent's resignation."""
        game = await self.sit(winner)
        return await game.resign(game.opponent(winner))


async def new_organiser(site):
    organiser = await site.member()
    await site.database.sql(
        "UPDATE users SET organiser = true WHERE username = :name", name=organiser.username
    )
    return organiser


async def open_night(site, format, players, *, director=None, **choices):
    """`players` is a list, or a number of new members, who all enter."""
    if isinstance(players, int):
        players = [await site.member() for _ in range(players)]
    director = director or await site.member()
    body = {"name": "Friday", "format": format, "break_seconds": 0, **choices}
    night = Night(
        (await director.post("/api/tournaments", body))["tournament_id"], director, players
    )
    for player in players:
        await night.do(player, "join")
    return night


async def start_night(site, format, players, **choices):
    night = await open_night(site, format, players, **choices)
    await night.direct("start")
    return night


async def inbox(player):
    """The player's notifications, by kind."""
    return {
        each["kind"]: each for each in (await player.get("/api/notifications"))["notifications"]
    }
