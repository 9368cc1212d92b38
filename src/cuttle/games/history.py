"""A player's finished games, listed and counted."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import (
    ColumnElement,
    Connection,
    Exists,
    Select,
    bindparam,
    exists,
    func,
    or_,
    select,
    union_all,
)

from cuttle.accounts.tables import users
from cuttle.db.transaction import Transaction
from cuttle.games.archive import GameSummary, summary_of
from cuttle.games.finisher import Category
from cuttle.games.game import Game, RulesId
from cuttle.games.store import GAMES, game_from, games_in_order, load_game, lock_players_of
from cuttle.games.tables import BETWEEN_GAMES, games, results, seats

PAGE_SIZE = 20
OPPONENTS_SHOWN = 30

_series = games.alias("series")
_OPEN_IDS = union_all(
    select(seats.c.game_id).where(seats.c.user_id == bindparam("user_id")),
    select(_series.c.id).where(_series.c.player0_id == bindparam("user_id"), BETWEEN_GAMES),
    select(_series.c.id).where(_series.c.player1_id == bindparam("user_id"), BETWEEN_GAMES),
)
_OPEN_GAMES = GAMES.where(games.c.id.in_(_OPEN_IDS))
_OPEN_LIVE_GAMES = _OPEN_GAMES.where(games.c.correspondence.is_(None))


@dataclass(frozen=True, slots=True)
class Score:
    wins: int
    losses: int
    draws: int


@dataclass(frozen=True, slots=True)
class Record(Score):
    category: Category
    rules: RulesId


@dataclass(frozen=True, slots=True)
class OpponentScore(Score):
    username: str


@dataclass(frozen=True, slots=True)
class Filters:
    category: Category | None = None
    rules: RulesId | None = None
    result: Literal["win", "loss", "draw"] | None = None
    opponent_id: int | None = None


@dataclass(frozen=True, slots=True)
class GamePage:
    games: list[GameSummary]
    page: int
    has_more: bool


def _played(user_id: int) -> ColumnElement[bool]:
    return (results.c.user_id == user_id) & (results.c.result != "aborted")


def game_page(conn: Connection, user_id: int, filters: Filters, page: int) -> GamePage:
    """Newest first."""
    ids = select(results.c.id).where(_played(user_id))
    for name in ("category", "rules", "result", "opponent_id"):
        if (wanted := getattr(filters, name)) is not None:
            ids = ids.where(results.c[name] == wanted)
    ids = ids.order_by(results.c.id.desc()).offset((page - 1) * PAGE_SIZE).limit(PAGE_SIZE + 1)
    on_page = select(results.c.game_id).where(results.c.id.in_(ids.correlate(None)))
    game_ids = list(conn.scalars(on_page.order_by(results.c.id.desc())))
    listed = map(summary_of, games_in_order(conn, game_ids[:PAGE_SIZE]))
    return GamePage(list(listed), page, len(game_ids) > PAGE_SIZE)


def _scores(
    conn: Connection, which: ColumnElement[bool], *groups: ColumnElement[Any]
) -> dict[tuple[Any, ...], tuple[int, int, int]]:
    counts: defaultdict[tuple[Any, ...], Counter[str]] = defaultdict(Counter)
    query = select(results.c.result, func.count(), *groups).where(which)
    for result, count, *group in conn.execute(query.group_by(results.c.result, *groups)):
        counts[tuple(group)][result] = count
    return {group: (each["win"], each["loss"], each["draw"]) for group, each in counts.items()}


def records_of(conn: Connection, user_id: int) -> list[Record]:
    scores = _scores(conn, _played(user_id), results.c.category, results.c.rules)
    return [Record(*score, *group) for group, score in sorted(scores.items())]


def rated_scores_by_opponent(conn: Connection, user_id: int) -> list[OpponentScore]:
    """The most frequent opponents first."""
    rated = (
        _played(user_id) & (results.c.category == "rated") & (users.c.id == results.c.opponent_id)
    )
    scores = _scores(conn, rated, users.c.username)
    ranked = sorted(scores.items(), key=lambda item: -sum(item[1]))
    return [OpponentScore(*score, *group) for group, score in ranked[:OPPONENTS_SHOWN]]


def rated_opponents_of(conn: Connection, user_id: int) -> list[int]:
    query = select(results.c.opponent_id).filter_by(user_id=user_id, category="rated")
    return sorted(conn.scalars(query.distinct()))


def games_between(user_id: int, opponent_id: int) -> Select[str]:
    return select(results.c.game_id).filter_by(user_id=user_id, opponent_id=opponent_id)


def latest_game_by_opponent(conn: Connection, user_id: int, limit: int) -> list[Game]:
    recent = conn.execute(
        select(results.c.opponent_id, results.c.game_id)
        .where(_played(user_id), results.c.opponent_id.is_not(None))
        .order_by(results.c.id.desc())
        .limit(10 * limit)
    )
    latest: dict[int, str] = {}
    for opponent_id, game_id in recent:
        latest.setdefault(opponent_id, game_id)
    return games_in_order(conn, list(latest.values())[:limit])


def latest_game_with_a_person(conn: Connection, user_id: int) -> Game | None:
    """Even one that was aborted."""
    query = select(results.c.game_id).where(
        results.c.user_id == user_id, results.c.opponent_id.is_not(None)
    )
    game_id = conn.scalar(query.order_by(results.c.id.desc()).limit(1))
    return None if game_id is None else load_game(conn, game_id)


def finished_game_ids(conn: Connection, user_id: int) -> list[str]:
    """In the order in which they began."""
    query = select(games.c.id).join_from(results, games).where(results.c.user_id == user_id)
    return list(conn.scalars(query.order_by(games.c.created_at)))


def _seats_user(user_id: int | ColumnElement[int]) -> ColumnElement[bool]:
    return or_(games.c.player0_id == user_id, games.c.player1_id == user_id)


def has_games(user_id: ColumnElement[int]) -> Exists:
    return exists().where(_seats_user(user_id))


def open_games(conn: Connection, user_id: int, *, correspondence: bool = True) -> list[Game]:
    """The user's unfinished games, and the last game of each series that is between games."""
    rows = conn.execute(_OPEN_GAMES if correspondence else _OPEN_LIVE_GAMES, {"user_id": user_id})
    return sorted(map(game_from, rows), key=lambda game: -game.created_at)


def lock_with_opponents(tx: Transaction, user_id: int) -> list[Game]:
    """Lock a player and everyone whom they are playing, and return their `open_games`."""
    lock_players_of(tx, [game.id for game in open_games(tx.conn, user_id)], user_id)
    return open_games(tx.conn, user_id)
