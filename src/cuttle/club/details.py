"""The club's name, a line about it, a link to its chat and its time zone."""

import unicodedata
from dataclasses import asdict, dataclass
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from pydantic import HttpUrl, ValidationError
from sqlalchemy import Connection, select

from cuttle.club.tables import club
from cuttle.db.schema import upsert
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid

MAX_NAME = 40
MAX_LINE = 160
MAX_URL = 300

# Control characters, halves of a character, and the marks that reverse the text after them.
_UNPRINTABLE = ("Cc", "Cs")
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


@dataclass(frozen=True, slots=True)
class ClubDetails:
    name: str
    line: str | None
    chat_url: str | None
    time_zone: str
    """An IANA name, such as Europe/Lisbon."""


DEFAULT_CLUB = ClubDetails("Cuttle Club", None, None, "UTC")

_DETAILS = select(*club.c["name", "line", "chat_url", "time_zone"])


def club_details(conn: Connection) -> ClubDetails:
    row = conn.execute(_DETAILS).first()
    return DEFAULT_CLUB if row is None else ClubDetails(*row)


def club_zone(conn: Connection) -> ZoneInfo:
    return ZoneInfo(club_details(conn).time_zone)


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


def checked_zone(typed: str) -> str:
    """A time zone's IANA name, typed in any case and with spaces for underscores."""
    zone = _zones().get("_".join(typed.lower().split()))
    if zone is None:
        raise Invalid("time_zone_unknown")
    return zone


def printable_line(typed: str) -> str:
    return "".join(
        letter
        for letter in " ".join(typed.split())
        if unicodedata.category(letter) not in _UNPRINTABLE
        and unicodedata.bidirectional(letter) not in _REORDERING
    ).strip()


def _one_line(typed: str, field: str, limit: int) -> str | None:
    line = printable_line(typed)
    if len(line) > limit:
        raise Invalid(f"club_{field}_too_long", limit=limit)
    return line or None


def _checked_url(typed: str) -> str | None:
    """`chat.example.org/cuttle` is taken to mean https."""
    link = typed.strip()
    if not link:
        return None
    try:
        url = HttpUrl(link if "://" in link else f"https://{link}")
    except ValidationError:
        url = None
    if url is None or url.username or "." not in (url.host or "") or len(str(url)) > MAX_URL:
        raise Invalid("chat_url_invalid", limit=MAX_URL)
    return str(url)


def checked_details(name: str, line: str, chat_url: str, time_zone: str) -> ClubDetails:
    """Whatever is left empty goes back to its default."""
    return ClubDetails(
        name=_one_line(name, "name", MAX_NAME) or DEFAULT_CLUB.name,
        line=_one_line(line, "line", MAX_LINE),
        chat_url=_checked_url(chat_url),
        time_zone=checked_zone(time_zone.strip() or DEFAULT_CLUB.time_zone),
    )


def save_details(tx: Transaction, details: ClubDetails) -> None:
    values = asdict(details)
    new = upsert(tx.conn, club).values(id=1, **values)
    tx.conn.execute(new.on_conflict_do_update(index_elements=["id"], set_=values))
