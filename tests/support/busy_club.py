"""A club with a past and a present, for pictures and tests of the home page."""

import time
from dataclasses import dataclass

from sqlalchemy import update

from cuttle.accounts.tables import users
from tests.support.games import Game, challenge, pair
from tests.support.history import add_games, add_members, evenings
from tests.support.player import Player

# From the strongest down.
NAMES = [
    *("nautilus", "driftwood", "kelp_queen", "barnacle", "sepia", "inkwell"),
    *("tidepool", "old_salt", "marina", "limpet", "seaglass", "brine"),
]
ABSENT = ["nautilus", "old_salt", "seaglass", "brine"]
AVATARS = {
    "nautilus": "cuttlefish_king:ocean",
    "driftwood": "crab_pirate:amber",
    "kelp_queen": "octopus_queen:kelp",
    "barnacle": "crab:violet",
    "inkwell": "cuttlefish_glasses:lagoon",
    "tidepool": "octopus:coral",
    "marina": "octopus_rose:rose",
    "limpet": "crab_dandy:ocean",
}


@dataclass
class BusyClub:
    regular: Player
    """Ranked in mid-table, with friends, a series between games, and a challenge to answer."""
    others: dict[str, Player]
    live: Game


async def give_avatars(server):
    for name, avatar in AVATARS.items():
        await server.database.sql(update(users).filter_by(username=name).values(avatar=avatar))


async def busy_club(server, days=21):
    """Fill a new site. It restarts once, so that its loops count the past at once."""
    here = {name: await server.member(name) for name in NAMES if name not in ABSENT}
    me = here["inkwell"]
    await (await challenge(here["sepia"], here["limpet"])).play_out()
    await add_members(server, ABSENT)
    await add_games(server, evenings(NAMES, time.time(), days, seed=3, games_a_day=16))
    await give_avatars(server)
    for player in here.values():
        await player.disconnect()
    server.restart()
    for player in here.values():
        await player.connect()

    for name in ("driftwood", "tidepool"):
        await me.api("PUT", f"/api/friends/{name}")
        await here[name].api("PUT", "/api/friends/inkwell")
    for name, terms in (("marina", {}), ("tidepool", {"clock": "180+2"})):
        await (await challenge(me, here[name], **terms)).resign(here[name])
    await (await challenge(me, here["driftwood"], best_of=3)).resign(here["driftwood"])
    live = await pair(here["kelp_queen"], here["barnacle"])
    await live.play_out(plies=3)
    await (await challenge(here["sepia"], here["limpet"], best_of=5)).play_out(plies=4)
    await here["marina"].ok("challenge:create", opponent="inkwell", clock="300+5", best_of=3)
    await me.post("/api/notifications/read", {})
    return BusyClub(here.pop("inkwell"), here, live)
