"""Which notifications may leave the inbox, by which way, and what they then say."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from urllib.parse import quote

from sqlalchemy import ColumnElement, Connection, select

from cuttle.accounts.tables import users
from cuttle.db.transaction import Transaction
from cuttle.i18n import text
from cuttle.notifications import outbox
from cuttle.notifications.choices import Category, choices_of
from cuttle.notifications.inbox import Message, Notified, Param
from cuttle.notifications.subscriptions import services_of
from cuttle.notifications.tables import notifications

DAY = 86400
REMINDER = "deadline_near"
# So that a player who is about to look anyway gets no mail.
DIGEST_DELAY_SECONDS = 900
# News with `days` in its parameters is worth pushing for at least this long.
CORRESPONDENCE_LIFETIME = 7 * DAY
# These have other words, `told.<kind>.days`, where nobody need be online.
_TOLD_BY_DAYS = ("tournament_starting", "match_called")


@dataclass(frozen=True, slots=True)
class Route:
    category: Category
    page: str
    """Where it leads if it names no game. Filled in from its `params` and `player`."""
    lifetime: int
    """How long a push of it is worth showing."""


_GAME = "/game/{game_id}"
_TOURNAMENT = "/tournaments/{tournament_id}"

# Each kind has `told.<kind>.title` and `.body` in the catalogue.
ROUTES = {
    "your_turn": Route("your_turn", _GAME, 14 * DAY),
    REMINDER: Route("your_turn", _GAME, 3 * DAY),
    "game_over": Route("your_turn", _GAME, 3 * DAY),
    "draw_offer": Route("your_turn", _GAME, 3 * DAY),
    "challenge": Route("challenge", "/join/{challenge_id}", DAY),
    "challenge_accepted": Route("challenge", _GAME, DAY),
    "carried_on": Route("challenge", _GAME, 3 * DAY),
    "rematch": Route("challenge", _GAME, 3 * DAY),
    "series_waiting": Route("challenge", _GAME, 3600),
    "tournament_starting": Route("tournament", _TOURNAMENT, 1800),
    "league_started": Route("tournament", _TOURNAMENT, 3 * DAY),
    "match_called": Route("tournament", _TOURNAMENT, 3600),
    "match_ready": Route("tournament", _TOURNAMENT, 3600),
    "tournament_invited": Route("tournament", _TOURNAMENT, DAY),
    "friend_online": Route("friend_online", "/player/{player}", 300),
    "seeking": Route("seeking", "/", 60),
}


@dataclass(frozen=True, slots=True)
class Told:
    """A notification in words. They name a game and a player, and never a card."""

    id: int
    kind: str
    subject: str
    game_id: str | None
    title: str
    body: str
    path: str


def push_tag(news: Message | Told) -> str:
    """A push replaces the last with the same tag, in the queue and on the device."""
    return f"game:{news.game_id}" if news.game_id else news.subject


def route(tx: Transaction, notified: Notified) -> None:
    """The listener that queues a notification for the way that its player chose."""
    message, user_id = notified.message, notified.user_id
    found = ROUTES.get(message.kind)
    if found is None or "computer" in message.params:
        return
    way = choices_of(tx.conn, user_id).way(found.category)
    if way == "mail":
        queue_mail(tx, user_id, "reminder" if message.kind == REMINDER else "digest")
    elif way == "push":
        at_least = CORRESPONDENCE_LIFETIME if message.params.get("days") else 0
        for subscription_id, service in services_of(tx.conn, user_id).items():
            key = f"push:{subscription_id}:{push_tag(message)}"
            outbox.cancel(tx, key)
            outbox.enqueue(
                tx,
                "push",
                message.kind,
                key=key,
                params={"notification_id": notified.id},
                user_id=user_id,
                subscription_id=subscription_id,
                destination=service,
                lifetime=max(found.lifetime, at_least),
            )


def queue_mail(tx: Transaction, user_id: int, kind: str) -> None:
    """One `digest` or `reminder` tells of all that is unread when it is sent."""
    delay = DIGEST_DELAY_SECONDS if kind == "digest" else 0
    key = f"{kind}:{user_id}"
    outbox.enqueue(tx, "mail", kind, key=key, user_id=user_id, delay=delay, lifetime=3 * DAY)


def _words_key(kind: str, params: Mapping[str, Param]) -> str:
    if kind == "game_over":
        return f"told.{kind}.{params['result']}"
    return f"told.{kind}.days" if kind in _TOLD_BY_DAYS and "days" in params else f"told.{kind}"


def _unread(conn: Connection, *conditions: ColumnElement[bool]) -> list[Told]:
    query = (
        select(notifications, users.c.username, users.c.bot, users.c.kind.label("player_kind"))
        .outerjoin_from(notifications, users, notifications.c.player_id == users.c.id)
        .where(~notifications.c.read, *conditions)
        .order_by(notifications.c.id)
    )
    told = []
    for row in conn.execute(query):
        player = row.username if row.player_kind in ("member", "guest") else text("told.nobody")
        words = {**row.params, "player": player, "game_id": row.game_id}
        key = _words_key(row.kind, row.params)
        said = words | {"player": text("name.bot", name=player)} if row.bot else words
        title, body = (text(f"{key}.{part}", **said) for part in ("title", "body"))
        path = quote((_GAME if row.game_id else ROUTES[row.kind].page).format(**words))
        told.append(Told(row.id, row.kind, row.subject, row.game_id, title, body, path))
    return told


def still_unread(conn: Connection, notification_id: int) -> Told | None:
    """None once it has been read, replaced or taken back."""
    return next(iter(_unread(conn, notifications.c.id == notification_id)), None)


def unread_since(
    conn: Connection, user_id: int, last_id: int, kinds: Collection[str]
) -> list[Told]:
    columns = notifications.c
    return _unread(conn, columns.user_id == user_id, columns.id > last_id, columns.kind.in_(kinds))
