"""How each player wants to be told of each kind of thing, and when not."""

from dataclasses import asdict, dataclass, fields, replace
from datetime import datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, bindparam, delete, select

from cuttle.accounts.tokens import new_token
from cuttle.db.schema import upsert
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid
from cuttle.notifications.delivery_tables import notification_choices

Way = Literal["inbox", "push", "mail"]
# For what is true only for minutes, and so is never mailed.
OptionalWay = Literal["off", "inbox", "push"]
Category = Literal["your_turn", "challenge", "tournament", "friend_online", "seeking"]

# How long before a deadline, or before their quiet hours, a player must have been warned.
NOTICE_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class QuietHours:
    start: str
    """Such as 22:00."""
    end: str
    time_zone: str
    """An IANA name."""

    def over_at(self, wall: float) -> float | None:
        """When the quiet that is now running ends. None if it is not quiet now."""
        now = datetime.fromtimestamp(wall, ZoneInfo(self.time_zone))
        start, end, clock = time.fromisoformat(self.start), time.fromisoformat(self.end), now.time()
        if not (start <= clock < end if start < end else not end <= clock < start):
            return None
        day = now.date() + timedelta(days=clock >= end)
        # When the clocks go back, the end may come twice.
        ends = (datetime.combine(day, end.replace(fold=fold), now.tzinfo) for fold in (0, 1))
        return next(each.timestamp() for each in ends if each.timestamp() > wall)

    def in_time(self, wall: float, deadline: float) -> float:
        """When to give a warning that is due at `wall`, so that the quiet cannot swallow it."""
        over = self.over_at(wall)
        if over is None or over <= deadline - NOTICE_SECONDS:
            return wall
        now = datetime.fromtimestamp(wall, ZoneInfo(self.time_zone))
        start = time.fromisoformat(self.start)
        day = now.date() - timedelta(days=now.time() < start)
        return datetime.combine(day, start, now.tzinfo).timestamp() - NOTICE_SECONDS


@dataclass(frozen=True, slots=True)
class Choices:
    your_turn: Way
    challenge: Way
    tournament: Way
    friend_online: OptionalWay
    seeking: OptionalWay
    announce_seeks: bool
    """The club's webhook may say that this player is seeking a game."""
    quiet_hours: QuietHours | None

    def way(self, category: Category) -> str:
        way: str = getattr(self, category)
        return way

    def quiet_until(self, wall: float) -> float | None:
        return self.quiet_hours.over_at(wall) if self.quiet_hours else None


# Nothing is pushed until a browser subscribes.
DEFAULT_CHOICES = Choices("push", "push", "push", "off", "off", False, None)

_NAMES = [each.name for each in fields(Choices)]
_CHOICES = select(*(notification_choices.c[name] for name in _NAMES)).where(
    notification_choices.c.user_id == bindparam("owner")
)


def choices_of(conn: Connection, user_id: int) -> Choices:
    row = conn.execute(_CHOICES, {"owner": user_id}).mappings().first()
    if row is None:
        return DEFAULT_CHOICES
    quiet_hours = row["quiet_hours"] and QuietHours(**row["quiet_hours"])
    return Choices(**{**row, "quiet_hours": quiet_hours})


def save_choices(tx: Transaction, user_id: int, choices: Choices) -> None:
    values = asdict(choices)
    new = upsert(tx.conn, notification_choices).values(
        user_id=user_id, unsubscribe_token=new_token(), **values
    )
    tx.conn.execute(new.on_conflict_do_update(index_elements=["user_id"], set_=values))


def stop_mail(tx: Transaction, token: str) -> None:
    """Whatever the token's owner had by mail stays in their inbox alone."""
    owner = select(notification_choices.c.user_id).filter_by(unsubscribe_token=token.strip())
    user_id = tx.conn.scalar(owner)
    if user_id is None:
        raise Invalid("link_invalid.unsubscribe")
    choices = choices_of(tx.conn, user_id)
    mailed = [name for name, way in asdict(choices).items() if way == "mail"]
    save_choices(tx, user_id, replace(choices, **dict.fromkeys(mailed, "inbox")))  # type: ignore[arg-type]


def forget_choices(tx: Transaction, user_id: int) -> None:
    tx.conn.execute(delete(notification_choices).filter_by(user_id=user_id))
