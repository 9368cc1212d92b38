"""The little that a link's preview needs, which is read each time that its page is served."""

from dataclasses import dataclass

from sqlalchemy import Connection

from cuttle.accounts.users import user_named
from cuttle.errors import NotFound
from cuttle.games.game import Game, Player
from cuttle.games.history import Score, records_of
from cuttle.games.store import GAMES, game_from
from cuttle.games.tables import games
from cuttle.ratings.leaderboard import Standing, leaders, standing_of

LEADERS = 3


@dataclass(frozen=True, slots=True)
class PlayerFacts:
    player: Player
    standing: Standing
    score: Score
    """Over games of every kind."""


def player_facts(conn: Connection, username: str, wall: float) -> PlayerFacts:
    user = user_named(conn, username)
    records = records_of(conn, user.id)
    score = Score(
        wins=sum(each.wins for each in records),
        losses=sum(each.losses for each in records),
        draws=sum(each.draws for each in records),
    )
    return PlayerFacts(
        Player(user.username, user.kind, bot=user.bot), standing_of(conn, user, wall), score
    )


def last_of_series(conn: Connection, series_id: str) -> Game:
    query = GAMES.where(games.c.series_id == series_id).order_by(games.c.created_at.desc())
    row = conn.execute(query.limit(1)).first()
    if row is None:
        raise NotFound("series")
    return game_from(row)


def top_ranked(conn: Connection, wall: float) -> list[Standing]:
    return [each for each in leaders(conn, LEADERS, wall) if each.rank]
