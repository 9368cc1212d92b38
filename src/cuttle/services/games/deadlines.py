"""Acting on the deadlines of games and challenges. Any process may do it."""

from cuttle.games import turns
from cuttle.games.store import overdue_games
from cuttle.lobby import challenges
from cuttle.services.games.computer import Computer
from cuttle.services.site import Site

GAMES_PER_SWEEP = 500


async def sweep_deadlines(site: Site, computer: Computer) -> None:
    now = site.heartbeat.last
    for game_id in await site.read(overdue_games, now.site, GAMES_PER_SWEEP):
        if game := await site.run_at(site.heartbeat.last, site.referee.expire, game_id):
            computer.consider(game)
    for game_id in await site.read(turns.games_to_remind_of, now.site, GAMES_PER_SWEEP):
        await site.run_at(now, turns.remind, game_id)
    if await site.read(challenges.any_overdue, now.site):
        await site.run_at(now, challenges.expire_challenges)
