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
    name: str
    """Its refusal is `error.rate_limited.<name>` in the catalogue."""
    count: int
    seconds: int

    def key(self, who: object) -> str:
        return token_hash(f"{self.name}/{self.count}/{who}")


SIGN_INS_BY_ADDRESS = Limit("sign_ins_by_address", 300, 600)
GUESSES_BY_NAME_AND_ADDRESS = Limit("guesses_by_name_and_address", 10, 600)
GUESSES_BY_NAME = Limit("guesses_by_name", 200, 600)
REGISTRATIONS_BY_ADDRESS = Limit("registrations_by_address", 150, 3600)
GUESTS_BY_ADDRESS = Limit("guests_by_address", 150, 3600)
LINKS_BY_ADDRESS = Limit("links_by_address", 100, 3600)
MAILS_BY_RECIPIENT = Limit("mails_by_recipient", 5, 3600)
REVIEWS_BY_ADDRESS = Limit("reviews_by_address", 120, 600)
REVIEWS_BY_USER = Limit("reviews_by_user", 15, 600)
ANALYSES_BY_ADDRESS = Limit("analyses_by_address", 1200, 600)
ANALYSES_BY_USER = Limit("analyses_by_user", 200, 600)
CHALLENGES_BY_USER = Limit("challenges_by_user", 40, 600)
BOT_GAMES_BY_USER = Limit("bot_games_by_user", 60, 600)
HOLIDAYS_BY_USER = Limit("holidays_by_user", 20, 3600)
HINTS_BY_USER = Limit("hints_by_user", 30, 60)
PHRASES_BY_USER = Limit("phrases_by_user", 10, 60)
FRIEND_REQUESTS_BY_USER = Limit("friend_requests_by_user", 60, 3600)
REPORTS_BY_USER = Limit("reports_by_user", 10, 3600)
APPEARANCES_BY_USER = Limit("appearances_by_user", 30, 600)
SUBSCRIPTIONS_BY_USER = Limit("subscriptions_by_user", 60, 3600)
TOKENS_BY_USER = Limit("tokens_by_user", 60, 3600)
DOWNLOADS_BY_USER = Limit("downloads_by_user", 10, 3600)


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


def within_limit(conn: Connection, limit: Limit, who: object, wall: float) -> bool:
    """Count one more in a single write, unless it is one too many."""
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
    return conn.scalar(counting.returning(count)) is not None


def count_request(conn: Connection, limit: Limit, who: object, wall: float) -> None:
    """Count one request, or refuse it if it is one too many."""
    if not within_limit(conn, limit, who, wall):
        resets_at = select(request_counts.c.resets_at).filter_by(key=limit.key(who))
        raise TooSoon(f"rate_limited.{limit.name}", (conn.scalar(resets_at) or wall) - wall)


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
