"""Games to rows and back."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import (
    ARRAY,
    BigInteger,
    Connection,
    bindparam,
    cast,
    func,
    insert,
    select,
    union,
    update,
)

from cuttle.accounts.tables import users
from cuttle.bots.levels import LEVEL_NAMES
from cuttle.db.locks import locking, take_locks
from cuttle.db.schema import AnyRow, among
from cuttle.db.transaction import Transaction
from cuttle.engine import State
from cuttle.errors import NotFound
from cuttle.games.clock import Clock
from cuttle.games.days import Correspondence
from cuttle.games.game import CalledOff, DrawRun, Ending, Game, OfferEnded, Outcome, Player, Rematch
from cuttle.games.series import Series
from cuttle.games.tables import games
from cuttle.ratings.ledger import RatingChange

_first, _second = users.alias("first"), users.alias("second")

GAMES = select(
    games,
    _first.c.username.label("username0"),
    _first.c.kind.label("kind0"),
    _first.c.avatar.label("avatar0"),
    _first.c.bot.label("bot0"),
    _second.c.username.label("username1"),
    _second.c.kind.label("kind1"),
    _second.c.avatar.label("avatar1"),
    _second.c.bot.label("bot1"),
).select_from(
    games.join(_first, games.c.player0_id == _first.c.id).outerjoin(
        _second, games.c.player1_id == _second.c.id
    )
)

_ONE = GAMES.where(games.c.id == bindparam("id"))
_SOME = GAMES.where(among(games.c.id))
_VERSIONS = select(games.c.id, games.c.version).where(among(games.c.id))
_VERSION_SUM = select(func.sum(games.c.version)).where(among(games.c.id))
_PLAYER_IDS = select(games.c.player0_id, games.c.player1_id).where(games.c.id == bindparam("id"))
_LOCK = _ONE.with_for_update(of=games, key_share=True)
_PLAYERS_OF = locking(
    select(
        union(
            select(games.c.player0_id).where(among(games.c.id)),
            select(games.c.player1_id).where(among(games.c.id)),
            select(func.unnest(cast(bindparam("others"), ARRAY(BigInteger)))),
        ).subquery()
    )
)
_COMPARE_AND_SET = update(games).where(
    games.c.id == bindparam("game_id"), games.c.version == bindparam("was")
)

MOVE_COLUMNS: dict[str, Callable[[Game], object]] = {
    "version": lambda game: game.version,
    "state": lambda game: game.state.to_dict(),
    "moves": lambda game: "\n".join(game.moves),
    "events": lambda game: game.events,
    "clock": lambda game: game.clock and game.clock._asdict(),
    "deadline": lambda game: game.deadline,
    "draw_offer": lambda game: game.draw_offer,
    "draw_run": lambda game: game.draw_run,
}


def _with_pairs(document: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(each) if isinstance(each, list) else each for key, each in document.items()}


def _player(
    user_id: int, username: str, kind: Any, avatar: str | None, bot: bool, shown: list[Any]
) -> Player:
    if kind == "deleted":
        return Player(username, kind)
    rating, provisional = (None, False) if bot else shown
    return Player(username, kind, rating, provisional, avatar, user_id, bot)


def _ending(document: Mapping[str, Any]) -> Ending:
    changes, called_off = document["rating_changes"], document.get("called_off")
    return Ending(
        Outcome(**document["outcome"]),
        document["finished_at"],
        changes and [RatingChange(**change) for change in changes],
        called_off and CalledOff(**_with_pairs(called_off)),
    )


def _rematch(document: Mapping[str, Any]) -> Rematch:
    fields = _with_pairs(document)
    ended = fields.pop("ended", None)
    return Rematch(**fields, ended=ended and OfferEnded(**ended))


def game_from(row: AnyRow) -> Game:
    """The game in a row of `GAMES`."""
    second = (
        _player(row.player1_id, row.username1, row.kind1, row.avatar1, row.bot1, row.ratings[1])
        if row.bot_level is None
        else Player(LEVEL_NAMES[row.bot_level], "bot")
    )
    return Game(
        id=row.id,
        previous_id=row.previous_id,
        source=row.source,
        rules=row.rules,
        seed=row.seed,
        dealer=row.dealer,
        user_ids=(row.player0_id, row.player1_id),
        players=(
            _player(
                row.player0_id, row.username0, row.kind0, row.avatar0, row.bot0, row.ratings[0]
            ),
            second,
        ),
        bot_level=row.bot_level,
        first_ply=row.first_ply,
        created_at=row.created_at,
        version=row.version,
        status=row.status,
        rated_reason=row.rated_reason,
        state=State.from_dict(row.state),
        moves=tuple(row.moves.splitlines()),
        events=row.events,
        clock=row.clock and Clock(**_with_pairs(row.clock)),
        deadline=row.deadline,
        away=tuple(row.away),
        draw_offer=row.draw_offer,
        draw_run=row.draw_run and DrawRun(**row.draw_run),
        series=Series(**_with_pairs(row.series)),
        ending=row.ending and _ending(row.ending),
        rematch=row.rematch and _rematch(row.rematch),
        correspondence=row.correspondence and Correspondence(**_with_pairs(row.correspondence)),
    )


def changed_by_a_move(game: Game) -> dict[str, object]:
    return {name: value_of(game) for name, value_of in MOVE_COLUMNS.items()}


def _changeable(game: Game) -> dict[str, object]:
    names = ("status", "rated_reason", "away", "series", "ending", "rematch", "correspondence")
    return changed_by_a_move(game) | {name: getattr(game, name) for name in names}


def insert_game(tx: Transaction, game: Game) -> None:
    names = ("id", "previous_id", "source", "rules", "seed", "dealer", "bot_level", "created_at")
    fixed = {
        **{name: getattr(game, name) for name in names},
        "series_id": game.series.id,
        "first_ply": game.first_ply,
        "player0_id": game.user_ids[0],
        "player1_id": game.user_ids[1],
        "ratings": [[player.rating, player.provisional] for player in game.players],
    }
    tx.conn.execute(insert(games), fixed | _changeable(game))


def _found(row: AnyRow | None) -> Game:
    if row is None:
        raise NotFound("game")
    return game_from(row)


def load_game(conn: Connection, game_id: str) -> Game:
    return _found(conn.execute(_ONE, {"id": game_id}).first())


def load_games(conn: Connection, game_ids: Collection[str]) -> list[Game]:
    return [game_from(row) for row in conn.execute(_SOME, {"ids": list(game_ids)})]


def games_in_order(conn: Connection, game_ids: Sequence[str]) -> list[Game]:
    found = {game.id: game for game in load_games(conn, game_ids)}
    return [found[game_id] for game_id in game_ids if game_id in found]


def game_versions(conn: Connection, game_ids: Collection[str]) -> dict[str, int]:
    return {row.id: row.version for row in conn.execute(_VERSIONS, {"ids": list(game_ids)})}


def version_sum(conn: Connection, game_ids: Collection[str]) -> int:
    return conn.scalar(_VERSION_SUM, {"ids": list(game_ids)}) or 0


def lock_players_of(tx: Transaction, game_ids: Collection[str], *others: int) -> None:
    """Lock all these games' players, and some other players, at once."""
    take_locks(tx, _PLAYERS_OF, {"ids": list(game_ids), "others": list(others)})


def lock_game(tx: Transaction, game_id: str) -> Game:
    """Lock the game's players, and then the game, until this transaction ends."""
    lock_players_of(tx, [game_id])
    return _found(tx.conn.execute(_LOCK, {"id": game_id}).first())


def lock_game_if_seated(tx: Transaction, game_id: str, user_id: int | None) -> Game:
    """Like `lock_game`, but a spectator never holds the players up."""
    seated = user_id and user_id in (tx.conn.execute(_PLAYER_IDS, {"id": game_id}).first() or ())
    return lock_game(tx, game_id) if seated else load_game(tx.conn, game_id)


def compare_and_set(conn: Connection, game: Game, values: dict[str, object]) -> bool:
    """Write the values, if the row is at the version before the game's."""
    where = {"game_id": game.id, "was": game.version - 1}
    return conn.execute(_COMPARE_AND_SET, where | values).rowcount == 1


def save_game(tx: Transaction, game: Game) -> Game:
    """Store a change to a game that this transaction has locked."""
    saved = game.next_version()
    if not compare_and_set(tx.conn, saved, _changeable(saved)):
        raise RuntimeError(f"{game!r} was saved without its lock")
    tx.news.topics["game"][game.id] = saved.version
    return saved


def overdue_games(conn: Connection, now: float, limit: int) -> list[str]:
    query = select(games.c.id).where(games.c.deadline <= now).order_by(games.c.deadline)
    return list(conn.scalars(query.limit(limit)))
