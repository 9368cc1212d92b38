"""Request limits, counted in the database so that every process agrees.

Limits by address leave room for a club night: thirty people behind one address.
"""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from sqlalchemy import Connection, case, delete, select, update

from cuttle.accounts.names import name_key
from cuttle.accounts.tables import request_counts
from cuttle.accounts.tokens import token_hash
from cuttle.db.schema import upsert
from cuttle.db.transaction import Transaction
from cuttle.errors import TooSoon


@dataclass(frozen=True, slots=True)
class Limit:
    what: str
    count: int
    seconds: int

    def key(self, who: object) -> str:
        return token_hash(f"{self.what}/{self.count}/{who}")


SIGN_INS_BY_ADDRESS = Limit("sign-ins from your network", 300, 600)
GUESSES_BY_NAME_AND_ADDRESS = Limit("wrong passwords", 10, 600)
GUESSES_BY_NAME = Limit("wrong passwords for this account", 200, 600)
REGISTRATIONS_BY_ADDRESS = Limit("registrations from your network", 150, 3600)
GUESTS_BY_ADDRESS = Limit("new guests from your network", 150, 3600)
LINKS_BY_ADDRESS = Limit("reset or confirmation requests from your network", 100, 3600)
MAILS_BY_RECIPIENT = Limit("mails", 5, 3600)
REVIEWS_BY_ADDRESS = Limit("reviews from your network", 120, 600)
REVIEWS_BY_USER = Limit("reviews", 15, 600)
CHALLENGES_BY_USER = Limit("challenges", 40, 600)
BOT_GAMES_BY_USER = Limit("games against the computer", 60, 600)
HINTS_BY_USER = Limit("hints", 30, 60)
PHRASES_BY_USER = Limit("phrases", 10, 60)
FRIEND_REQUESTS_BY_USER = Limit("friend requests", 60, 3600)
REPORTS_BY_USER = Limit("reports", 10, 3600)
DOWNLOADS_BY_USER = Limit("downloads of your data", 10, 3600)


def guess_limits(name: str, address: str) -> list[tuple[Limit, object]]:
    """The limits on guessing one account's password, each with whom it counts."""
    key = name_key(name)
    return [(GUESSES_BY_NAME_AND_ADDRESS, (key, address)), (GUESSES_BY_NAME, key)]


def network_of(address: str) -> str:
    """What counts as one address. An IPv6 customer is given a whole /64."""
    try:
        ip = ip_address(address)
    except ValueError:
        return address
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return address


def count_request(conn: Connection, limit: Limit, who: object, wall: float) -> None:
    """Count one request in a single write, or refuse it, uncounted, if it is one too many."""
    count, resets_at = request_counts.c["count"], request_counts.c.resets_at
    lapsed, next_reset = resets_at <= wall, wall + limit.seconds
    counting = (
        upsert(conn, request_counts)
        .values(key=limit.key(who), count=1, resets_at=next_reset)
        .on_conflict_do_update(
            index_elements=["key"],
            set_={
                "count": case((lapsed, 1), else_=count + 1),
                "resets_at": case((lapsed, next_reset), else_=resets_at),
            },
            where=lapsed | (count < limit.count),
        )
    )
    if conn.scalar(counting.returning(count)) is None:
        until = conn.scalar(select(resets_at).filter_by(key=limit.key(who))) or wall
        raise TooSoon("rate_limited", f"Too many {limit.what}.", until - wall)


def forget_requests(conn: Connection, limit: Limit, who: object) -> None:
    conn.execute(delete(request_counts).filter_by(key=limit.key(who)))


def uncount_request(conn: Connection, limit: Limit, who: object) -> None:
    conn.execute(
        update(request_counts)
        .where(request_counts.c.key == limit.key(who))
        .values(count=request_counts.c["count"] - 1)
    )


def clear_expired(tx: Transaction) -> None:
    tx.conn.execute(delete(request_counts).where(request_counts.c.resets_at <= tx.now.wall))
