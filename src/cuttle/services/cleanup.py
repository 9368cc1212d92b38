"""Acting on deadlines and clearing away what has expired. Any process may do either."""

from sqlalchemy import delete, select

from cuttle.accounts import limits, links, sign_ins
from cuttle.accounts.tables import users
from cuttle.db.transaction import Transaction
from cuttle.games.game import Game
from cuttle.games.history import has_games
from cuttle.games.referee import Referee
from cuttle.games.store import overdue_games
from cuttle.lobby import challenges
from cuttle.lobby.queue import requeue_after_no_show
from cuttle.presence.connections import is_online
from cuttle.services.games.computer import Computer
from cuttle.services.site import Site

GAMES_PER_SWEEP = 500
UNUSED_GUEST_SECONDS = 7 * 86400
GUESTS_PER_CLEARING = 500


def _expire(tx: Transaction, referee: Referee, game_id: str) -> Game | None:
    game = referee.expire(tx, game_id)
    if game is not None:
        requeue_after_no_show(tx, game)
        challenges.reopen_link(tx, game)
    return game


async def sweep_deadlines(site: Site, computer: Computer) -> None:
    now = site.heartbeat.last
    for game_id in await site.read(overdue_games, now.site, GAMES_PER_SWEEP):
        if game := await site.run_at(site.heartbeat.last, _expire, site.referee, game_id):
            computer.consider(game)
    if await site.read(challenges.any_overdue, now.site):
        await site.run_at(now, challenges.expire_challenges)


def _clear_unused_guests(tx: Transaction) -> None:
    unused = select(users.c.id).where(
        users.c.kind == "guest",
        users.c.created_at < tx.now.wall - UNUSED_GUEST_SECONDS,
        ~has_games(users.c.id),
        ~is_online(users.c.id),
    )
    some = list(tx.conn.scalars(unused.limit(GUESTS_PER_CLEARING)))
    tx.conn.execute(delete(users).where(users.c.id.in_(some)))


async def clear_expired(site: Site) -> None:
    for step in (
        sign_ins.clear_expired,
        links.clear_expired,
        limits.clear_expired,
        challenges.clear_old,
        _clear_unused_guests,
    ):
        await site.run(step)
