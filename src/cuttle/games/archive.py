"""What anyone may read about a game or a series. Reading changes nothing."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Select, select

from cuttle.bots.unjudged import Unjudged
from cuttle.engine.record import RESULTS, GameRecord, commitment, format_record
from cuttle.errors import Invalid, NotFound, Refusal
from cuttle.games.days import Days
from cuttle.games.game import Game, Outcome, Player, RatedReason, RulesId, Status
from cuttle.games.series import Series
from cuttle.games.store import GAMES, game_from
from cuttle.games.tables import games
from cuttle.ratings.ledger import RatingChange

SERIES_GAMES_SHOWN = 200


@dataclass(frozen=True, slots=True)
class GameSummary:
    game_id: str
    rules: RulesId
    rated: bool
    rated_reason: RatedReason
    status: Status
    players: tuple[Player, Player]
    dealer: int
    clock: str | None
    days: Days | None
    ply: int
    outcome: Outcome | None
    rating_changes: list[RatingChange] | None
    series_id: str
    series: Series
    created_at: float
    finished_at: float | None
    first_ply: int
    """How many of its moves come from the game that it was played on from."""


@dataclass(frozen=True, slots=True)
class GameDetails(GameSummary):
    moves: tuple[str, ...]
    commitment: str
    seed: str | None
    """Null until the game is over."""


@dataclass(frozen=True, slots=True)
class SeriesDetails:
    series: Series
    games: list[GameSummary]
    """Oldest first. The last one has the players, the settings and the current score."""


def _summary_fields(game: Game) -> dict[str, Any]:
    names = ("rules", "rated", "rated_reason", "status", "players", "dealer", "ply", "outcome")
    return {
        **{name: getattr(game, name) for name in (*names, "series", "created_at", "days")},
        "game_id": game.id,
        "first_ply": game.first_ply,
        "clock": game.clock and str(game.clock.control),
        "rating_changes": game.ending and game.ending.rating_changes,
        "series_id": game.series.id,
        "finished_at": game.ending and game.ending.finished_at,
    }


def summary_of(game: Game) -> GameSummary:
    return GameSummary(**_summary_fields(game))


def details_of(game: Game) -> GameDetails:
    return GameDetails(
        **_summary_fields(game),
        moves=game.moves,
        commitment=commitment(game.seed),
        seed=game.seed if game.status == "over" else None,
    )


def require_over(game: Game) -> None:
    if game.status != "over":
        raise Refusal("game_in_progress")


def require_ply(game: Game, ply: int) -> None:
    if ply > game.ply:
        raise Invalid("invalid.ply", last=game.ply)


def export_of(game: Game) -> str:
    """The game file that `cuttle replay` reads."""
    return format_record(record_of(game))


def record_of(game: Game) -> GameRecord:
    """A finished game, with the headers of its file."""
    require_over(game)
    assert game.outcome is not None
    winner = game.outcome.winner
    headers = {
        "Game": game.id,
        "Date": datetime.fromtimestamp(game.created_at, UTC).date().isoformat(),
        "Seat0": game.players[0].username,
        "Seat1": game.players[1].username,
        "Rated": "yes" if game.rated else "no",
        "Result": "none" if game.aborted else RESULTS[winner],
        "Reason": game.outcome.reason,
    }
    let_through = game.correspondence.let_through if game.correspondence else ()
    return replace(game.record, headers=headers | Unjudged(game.first_ply, let_through).headers())


def latest_of_series(conn: Connection, series_id: str) -> Game:
    row = conn.execute(GAMES.where(games.c.id.in_(_newest_first(series_id).limit(1)))).first()
    if row is None:
        raise NotFound("series")
    return game_from(row)


def earlier_in_series(conn: Connection, latest: GameSummary) -> list[str]:
    """The ids of the games that its page shows before this one, oldest first."""
    earlier = _newest_first(latest.series_id).where(
        games.c.created_at <= latest.created_at, games.c.id != latest.game_id
    )
    return list(conn.scalars(earlier.limit(SERIES_GAMES_SHOWN - 1)))[::-1]


def _newest_first(series_id: str) -> Select[str]:
    query = select(games.c.id).where(games.c.series_id == series_id).correlate(None)
    return query.order_by(games.c.created_at.desc())
