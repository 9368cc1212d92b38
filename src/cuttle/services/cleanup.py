"""Clearing away what has expired. Any process may do it."""

from sqlalchemy import delete, select

from cuttle.accounts import limits, links, sign_ins
from cuttle.accounts.tables import users
from cuttle.db.transaction import Transaction
from cuttle.games.history import has_games
from cuttle.lobby import challenges
from cuttle.notifications import inbox
from cuttle.presence.connections import is_online
from cuttle.services.site import Site

UNUSED_GUEST_SECONDS = 7 * 86400
GUESTS_PER_CLEARING = 500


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
        inbox.clear_old,
        _clear_unused_guests,
    ):
        await site.run(step)
