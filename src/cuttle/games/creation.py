"""Setting a new game up."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from cuttle.accounts.tables import users
from cuttle.accounts.users import MAY_PLAY
from cuttle.bots.levels import LEVEL_NAMES
from cuttle.db.locks import lock_players
from cuttle.db.schema import among
from cuttle.db.transaction import Transaction
from cuttle.engine.record import GameRecord
from cuttle.errors import Refusal
from cuttle.games.clock import Clock
from cuttle.games.days import Days
from cuttle.games.events import GameCreated
from cuttle.games.game import RATED_REASONS, Game, Player, RatedReason, RulesId
from cuttle.games.holidays import new_correspondence
from cuttle.games.ids import new_id
from cuttle.games.moves import begun
from cuttle.games.players import PLAYER_COLUMNS, player_from
from cuttle.games.policy import Source, policy_for
from cuttle.games.seats import free_seats, require_room, take_seats
from cuttle.games.series import BestOf, Series
from cuttle.games.store import insert_game
from cuttle.ratings.tables import ratings
from cuttle.time_control import TimeControl

SEED_BYTES = 32

_AVAILABLE = (
    select(users.c.id, *PLAYER_COLUMNS)
    .outerjoin_from(users, ratings)
    .where(among(users.c.id), MAY_PLAY)
)


@dataclass(frozen=True, slots=True, repr=False)
class Opening:
    """A deal, and the moves that have been played in it."""

    seed: str
    moves: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Terms:
    """What a game is played under. `previous` is the game that it is a rematch of."""

    source: Source
    rules: RulesId
    rated_reason: RatedReason
    clock: TimeControl | None = None
    best_of: BestOf | None = None
    bot_level: int | None = None
    previous: Game | None = None
    days: Days | None = None
    most_games: int | None = None
    dealer: int | None = None
    """Of a first game. By lot, if None."""
    opening: Opening | None = None
    """In place of a fresh deal."""


def _available_players(tx: Transaction, ids: Sequence[int]) -> list[Player]:
    rows = {row.id: row for row in tx.conn.execute(_AVAILABLE, {"ids": ids, "wall": tx.now.wall})}
    if len(rows) < len(ids):
        raise Refusal("opponent_unavailable")
    return [player_from(rows[user_id], tx.now.wall) for user_id in ids]


def _series_and_dealer(terms: Terms) -> tuple[Series, int]:
    previous = terms.previous
    if previous is None:
        dealer = secrets.randbelow(2) if terms.dealer is None else terms.dealer
        return Series(new_id(), terms.best_of, most_games=terms.most_games), dealer
    dealer = previous.dealer if previous.aborted else 1 - previous.dealer
    return previous.series.next(replayed=previous.aborted), dealer


def create_game(tx: Transaction, ids: Sequence[int], terms: Terms) -> Game:
    """Seat two people, or one and the computer. Refuses if one of them is in a game already."""
    lock_players(tx, *ids)
    players = _available_players(tx, ids)
    second_id = ids[1] if len(ids) == 2 else None
    if terms.bot_level is not None:
        players.append(Player(LEVEL_NAMES[terms.bot_level], "bot"))
    # Bots are refused earlier, but an account may have become one since. Here it is locked.
    barred = terms.rated_reason in RATED_REASONS and any(each.bot for each in players)
    policy = policy_for(terms.source, follows_another=terms.previous is not None, days=terms.days)
    opening = terms.opening or Opening(secrets.token_hex(SEED_BYTES))
    series, dealer = _series_and_dealer(terms)
    *_, state = GameRecord(terms.rules, opening.seed, dealer, opening.moves).positions()
    game = Game(
        id=new_id(),
        previous_id=terms.previous.id if terms.previous else None,
        source=terms.source,
        rules=terms.rules,
        seed=opening.seed,
        dealer=dealer,
        user_ids=(ids[0], second_id),
        players=(players[0], players[1]),
        bot_level=terms.bot_level,
        created_at=tx.now.wall,
        version=1,
        status="waiting",
        rated_reason="unrated" if barred else terms.rated_reason,
        state=state,
        moves=opening.moves,
        first_ply=len(opening.moves),
        events=[],
        clock=Clock.full(terms.clock) if terms.clock else None,
        deadline=tx.now.site + (policy.join_seconds or 0),
        away=(tx.now.site, second_id and tx.now.site),
        draw_offer=None,
        series=series,
        ending=None,
        rematch=None,
        correspondence=terms.days and new_correspondence(tx.conn, terms.days, ids),
    )
    if not policy.needs_presence:
        game = begun(game, tx.now.site)
    if series.number == 1:  # a series that has begun is always played out
        require_room(tx.conn, game, policy)
    insert_game(tx, game)
    if terms.previous is not None and policy.holds_seats:
        free_seats(tx, terms.previous)
    take_seats(tx, game)
    tx.record(GameCreated(game))
    return game
