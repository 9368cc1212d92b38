"""What anyone may read about two players together."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, bindparam, select

from cuttle.accounts.blocks import has_blocked
from cuttle.accounts.tables import users
from cuttle.accounts.users import User, user_named
from cuttle.errors import Invalid
from cuttle.games.archive import GameSummary, summary_of
from cuttle.games.game import Player
from cuttle.games.history import Score
from cuttle.games.players import PLAYER_COLUMNS, player_from
from cuttle.games.seats import seated_game_id
from cuttle.games.store import load_game
from cuttle.ratings.tables import ratings
from cuttle.social.rivalries import Versus, pair_record, versus

_PLAYERS = (
    select(users.c.id.label("user_id"), *PLAYER_COLUMNS)
    .outerjoin_from(users, ratings)
    .where(users.c.id.in_([bindparam("one"), bindparam("other")]))
)


@dataclass(frozen=True, slots=True)
class Rivalry(Versus):
    """From the first player's side."""

    players: tuple[Player, Player]
    rated: Score
    casual: Score
    streak: int
    """The latest wins in a row, or minus the losses. A draw ends it."""
    recent: list[Literal["win", "loss", "draw"]]
    """The last 20 results, oldest first."""
    since: float | None
    """When their first game ended."""
    last_game: GameSummary | None
    game_id: str | None
    """The live game that they are playing against each other."""
    can_play: bool
    """The viewer is one of them, and has not blocked the other, who is not suspended."""


def _pair_named(conn: Connection, username: str, other: str) -> tuple[User, User]:
    first, second = user_named(conn, username), user_named(conn, other)
    if first.id == second.id:
        raise Invalid("yourself.versus")
    return first, second


def versus_of(conn: Connection, username: str, other: str) -> Versus:
    first, second = _pair_named(conn, username, other)
    return versus(conn, first.id, second.id)


def _game_between(conn: Connection, first: User, second: User) -> str | None:
    game_id = seated_game_id(conn, first.id)
    return game_id if game_id and game_id == seated_game_id(conn, second.id) else None


def _can_play(conn: Connection, viewer: User | None, pair: tuple[User, User], wall: float) -> bool:
    others = [user for user in pair if viewer and user.id != viewer.id]
    if viewer is None or len(others) != 1:
        return False
    return not others[0].is_suspended(wall) and not has_blocked(conn, viewer.id, others[0].id)


def rivalry_of(
    conn: Connection, username: str, other: str, viewer: User | None, wall: float
) -> Rivalry:
    first, second = pair = _pair_named(conn, username, other)
    rows = conn.execute(_PLAYERS, {"one": first.id, "other": second.id})
    players = {row.user_id: player_from(row, wall) for row in rows}
    record = pair_record(conn, first.id, second.id)
    return Rivalry(
        games=record.versus.games,
        series=record.versus.series,
        players=(players[first.id], players[second.id]),
        rated=record.rated,
        casual=record.casual,
        streak=record.streak,
        recent=record.recent,
        since=record.since,
        last_game=summary_of(load_game(conn, record.last_game_id)) if record.last_game_id else None,
        game_id=_game_between(conn, first, second),
        can_play=_can_play(conn, viewer, pair, wall),
    )
