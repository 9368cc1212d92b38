"""What anyone may read about a game or a series. Reading changes nothing."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from cuttle.engine.record import RESULTS, commitment, format_record
from cuttle.errors import NotFound, Refusal
from cuttle.games.days import Days
from cuttle.games.game import Game, Outcome, Player, RatedReason, RulesId, Status
from cuttle.games.series import Series
from cuttle.games.snapshot import all_events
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


def replay_of(game: Game) -> dict[str, Any]:
    """Every position of a finished game, with both hands open."""
    require_over(game)
    events = [None, *all_events(game)]
    frames = [
        {
            "view": state.open_view(),
            "to_move": state.to_move,
            "exposed": [state.view(1 - seat)["hands"][seat] is not None for seat in (0, 1)],
            "event": event,
        }
        for state, event in zip(game.record.positions(), events, strict=True)
    ]
    return {"game": details_of(game), "frames": frames}


def export_of(game: Game) -> str:
    """The game file that `cuttle replay` reads."""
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
    return format_record(replace(game.record, headers=headers))


def series_details(conn: Connection, series_id: str) -> SeriesDetails:
    query = GAMES.where(games.c.series_id == series_id).order_by(games.c.created_at.desc())
    latest = [summary_of(game_from(row)) for row in conn.execute(query.limit(SERIES_GAMES_SHOWN))]
    if not latest:
        raise NotFound("series")
    return SeriesDetails(latest[0].series, latest[::-1])
