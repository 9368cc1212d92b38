"""What is going on at the club, for anyone to see."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from cuttle.games.game import Game, Player, RulesId
from cuttle.games.seats import LIVE
from cuttle.games.series import BestOf
from cuttle.games.store import GAMES, game_from
from cuttle.games.tables import games, seats
from cuttle.lobby.challenges import Challenge, correspondence_tables, open_tables
from cuttle.lobby.queue import seeking_count
from cuttle.presence.head_count import online_count

GAMES_SHOWN = 8

_of_seat = games.alias("of_seat")
_status = select(_of_seat.c.status).where(_of_seat.c.id == seats.c.game_id).scalar_subquery()
_NEWEST_SEATS = (
    select(seats.c.game_id)
    .where(LIVE, _status == "playing")
    .order_by(seats.c.created_at.desc())
    .limit(2 * GAMES_SHOWN)
)
_NEWEST_GAMES = (
    GAMES.where(games.c.id.in_(_NEWEST_SEATS))
    .order_by(games.c.created_at.desc())
    .limit(GAMES_SHOWN)
)


@dataclass(frozen=True, slots=True)
class LiveGame:
    game_id: str
    players: tuple[Player, Player]
    rules: RulesId
    rated: bool
    best_of: BestOf | None
    scores: list[int]
    goals: list[int]


@dataclass(frozen=True, slots=True)
class Lobby:
    online: int
    seeking: int
    """Never who: that would let players pick their rated opponents."""
    tables: list[Challenge]
    games: list[LiveGame]
    """The newest games being played between people."""
    correspondence_tables: list[Challenge]


def _live(game: Game) -> LiveGame:
    view = game.state.view(None)
    terms = (game.rules, game.rated, game.series.best_of)
    return LiveGame(game.id, game.players, *terms, view["scores"], view["goals"])


def lobby_overview(conn: Connection, wall: float) -> Lobby:
    rows = conn.execute(_NEWEST_GAMES).all()
    return Lobby(
        online=online_count(conn),
        seeking=seeking_count(conn),
        tables=open_tables(conn, wall),
        correspondence_tables=correspondence_tables(conn, wall),
        games=[_live(game_from(row)) for row in rows],
    )
