"""The little that a link's preview needs, which is read each time that its page is served."""

from dataclasses import dataclass

from sqlalchemy import Connection

from cuttle.accounts.users import user_named
from cuttle.games.game import Player
from cuttle.games.history import Score
from cuttle.ratings.leaderboard import Standing, leaders, standing_of
from cuttle.services.social.profiles import whole_score

LEADERS = 3


@dataclass(frozen=True, slots=True)
class PlayerFacts:
    player: Player
    standing: Standing
    score: Score


def player_facts(conn: Connection, username: str, wall: float) -> PlayerFacts:
    user = user_named(conn, username)
    player = Player(user.username, user.kind, bot=user.bot)
    return PlayerFacts(player, standing_of(conn, user, wall), whole_score(conn, user.id))


def top_ranked(conn: Connection, wall: float) -> list[Standing]:
    return [each for each in leaders(conn, LEADERS, wall) if each.rank]
