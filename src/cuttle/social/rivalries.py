"""Two players' record against each other, over every game that they have finished.

All of it is counted from `ix_results_rivalry`, so its cost depends on that pair's games alone.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, bindparam, func, select, update

from cuttle.db.schema import AnyRow, among
from cuttle.db.transaction import Transaction
from cuttle.games.events import SeriesEnded
from cuttle.games.game import Player
from cuttle.games.history import Score
from cuttle.games.tables import results

RECENT_RESULTS = 20


@dataclass(frozen=True, slots=True)
class Versus:
    """From the first player's side."""

    games: tuple[int, int, int]
    """Wins, losses and draws."""
    series: tuple[int, int]
    """Series won and lost, of a best of 3 or more."""


@dataclass(frozen=True, slots=True)
class PairRecord:
    versus: Versus
    rated: Score
    casual: Score
    streak: int
    """The first player's latest wins in a row, or minus their losses. A draw ends it."""
    recent: list[Literal["win", "loss", "draw"]]
    """Oldest first."""
    since: float | None
    last_game_id: str | None


_MINE = results.c.user_id == bindparam("user_id")
_GROUPS = results.c["opponent_id", "result", "category", "series_result"]
_TOTALS = (
    select(
        *_GROUPS,
        func.count().label("games"),
        func.min(results.c.id).label("first_id"),
        func.max(results.c.id).label("last_id"),
    )
    .where(_MINE)
    .group_by(*_GROUPS)
)
_THEIRS = results.c.opponent_id == bindparam("other_id")
_AGAINST_ONE = _TOTALS.where(_THEIRS)
_AGAINST_SOME = _TOTALS.where(among(results.c.opponent_id))
_PLAYED = _MINE & _THEIRS & (results.c.result != "aborted")
_PLAYED_SINCE = select(func.count()).where(_PLAYED, results.c.id > bindparam("since"))
_RECENT = (
    select(results.c.result, results.c.game_id)
    .where(_PLAYED)
    .order_by(results.c.id.desc())
    .limit(RECENT_RESULTS)
)
_FINISHED_AT = select(results.c.finished_at).where(results.c.id == bindparam("id"))


def record_series(tx: Transaction, event: SeriesEnded) -> None:
    """Mark who won a series on the results of its last game, which may have been called off."""
    game, series = event.game, event.game.series
    if series.winner is None or series.best_of in (None, 1):
        return
    for seat, user_id in enumerate(game.people):
        own = update(results).filter_by(game_id=game.id, user_id=user_id)
        tx.conn.execute(own.values(series_result="win" if seat == series.winner else "loss"))


def _count(totals: Iterable[AnyRow], column: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for row in totals:
        counts[getattr(row, column)] += row.games
    return counts


def _games(totals: Iterable[AnyRow]) -> tuple[int, int, int]:
    counts = _count(totals, "result")
    return counts["win"], counts["loss"], counts["draw"]


def _versus(totals: Collection[AnyRow]) -> Versus:
    series = _count(totals, "series_result")
    return Versus(_games(totals), (series["win"], series["loss"]))


def versus(conn: Connection, user_id: int, other_id: int) -> Versus:
    return _versus(conn.execute(_AGAINST_ONE, {"user_id": user_id, "other_id": other_id}).all())


def versus_each(conn: Connection, user_id: int, others: Iterable[Player]) -> dict[str, Versus]:
    """By username, leaving out those whom the user has never met."""
    names = {each.player_id: each.username for each in others}
    totals = defaultdict(list)
    for row in conn.execute(_AGAINST_SOME, {"user_id": user_id, "ids": list(names)}):
        totals[row.opponent_id].append(row)
    return {names[other_id]: _versus(rows) for other_id, rows in totals.items()}


def _streak(conn: Connection, pair: dict[str, int], played: Collection[AnyRow]) -> int:
    latest = max(played, key=lambda row: row.last_id, default=None)
    if latest is None or latest.result == "draw":
        return 0
    since = max((row.last_id for row in played if row.result != latest.result), default=0)
    length: int = conn.execute(_PLAYED_SINCE, pair | {"since": since}).scalar_one()
    return length if latest.result == "win" else -length


def pair_record(conn: Connection, user_id: int, other_id: int) -> PairRecord:
    pair = {"user_id": user_id, "other_id": other_id}
    totals = conn.execute(_AGAINST_ONE, pair).all()
    played = [row for row in totals if row.result != "aborted"]
    recent = conn.execute(_RECENT, pair).all() if played else []
    first_id = min((row.first_id for row in played), default=None)
    return PairRecord(
        versus=_versus(totals),
        rated=Score(*_games(row for row in played if row.category == "rated")),
        casual=Score(*_games(row for row in played if row.category != "rated")),
        streak=_streak(conn, pair, played),
        recent=[row.result for row in reversed(recent)],
        since=conn.scalar(_FINISHED_AT, {"id": first_id}) if played else None,
        last_game_id=recent[0].game_id if recent else None,
    )
