"""Starting a game, which takes its players out of every other search."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, select, update

from cuttle.db.schema import Id
from cuttle.db.transaction import Transaction
from cuttle.games.creation import Terms, create_game
from cuttle.games.game import Game
from cuttle.games.referee import Referee
from cuttle.games.seats import require_free, seated_game_id
from cuttle.lobby.tables import challenges, seeks

# Rows are locked in order, so that two games for one player cannot deadlock.
_END_SEEKS = (
    delete(seeks)
    .where(
        seeks.c.user_id.in_(
            select(seeks.c.user_id)
            .where(seeks.c.user_id.in_(bindparam("ids", expanding=True)))
            .order_by(seeks.c.user_id)
            .with_for_update()
        )
    )
    .returning(seeks.c.user_id, seeks.c.rated_only)
)
_PAIR = (bindparam("one", type_=Id), bindparam("other", type_=Id))
# Their open tables, and their challenges to each other.
_CLOSE_OFFERS = (
    update(challenges)
    .where(challenges.c.host_id.in_(_PAIR), challenges.c.status == "open")
    .where((challenges.c.kind == "table") | challenges.c.opponent_id.in_(_PAIR))
    .values(status="cancelled")
)


def end_seeks(tx: Transaction, user_ids: Sequence[int]) -> dict[int, bool]:
    """Return whether each seek that there was had excluded guests."""
    ended = {row.user_id: row.rated_only for row in tx.conn.execute(_END_SEEKS, {"ids": user_ids})}
    tx.tell(*ended)
    return ended


def start_between(tx: Transaction, user_ids: Sequence[int], terms: Terms) -> Game:
    end_seeks(tx, user_ids)
    game = create_game(tx, user_ids, terms)
    tx.conn.execute(_CLOSE_OFFERS, {"one": user_ids[0], "other": user_ids[1]})
    return game


def start_against_bot(tx: Transaction, referee: Referee, user_id: int, terms: Terms) -> Game:
    """The player stays in the queue. An earlier game against the computer is dropped."""
    require_free(tx.conn, user_id)
    if earlier := seated_game_id(tx.conn, user_id, against_bot=True):
        referee.drop(tx, earlier)
    return create_game(tx, [user_id], terms)
