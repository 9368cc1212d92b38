"""How well a player has played, over their games that have been reviewed."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection, select

from cuttle.games.tables import games, results, reviews

TREND_GAMES = 30


@dataclass(frozen=True, slots=True)
class ReviewedGame:
    game_id: str
    finished_at: float
    decisions: int
    accuracy: float
    given_away: float
    luck: float
    themes: list[str]
    """One for each of the player's marked moves."""


@dataclass(frozen=True, slots=True)
class CommonMistake:
    theme: str
    count: int


@dataclass(frozen=True, slots=True)
class AccuracyTrend:
    games: list[ReviewedGame]
    """Oldest first."""
    commonest: CommonMistake | None


def reviewed_games(conn: Connection, user_id: int, limit: int | None) -> list[ReviewedGame]:
    """The latest, oldest first, but for those in which the player never had a choice."""
    rows = conn.execute(
        select(results.c.game_id, results.c.finished_at, games.c.player0_id, reviews.c.summaries)
        .join_from(results, reviews, results.c.game_id == reviews.c.game_id)
        .join(games, games.c.id == results.c.game_id)
        .where(results.c.user_id == user_id, reviews.c.summaries.is_not(None))
        .order_by(results.c.id.desc())
        .limit(limit)
    )
    found = [
        ReviewedGame(row.game_id, row.finished_at, **summary)
        for row in rows
        if (summary := row.summaries[row.player0_id != user_id])["decisions"]
    ]
    return found[::-1]


def accuracy_trend(conn: Connection, user_id: int) -> AccuracyTrend:
    found = reviewed_games(conn, user_id, TREND_GAMES)
    # Newest first, so that a tie goes to the more recent habit.
    themes = Counter(theme for game in reversed(found) for theme in game.themes)
    return AccuracyTrend(found, CommonMistake(*themes.most_common(1)[0]) if themes else None)
