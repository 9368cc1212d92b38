"""What starting a game does to its players' seeks, and to a game against the computer."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from cuttle.db.locks import lock_players
from cuttle.db.schema import among
from cuttle.db.transaction import Transaction
from cuttle.games.creation import Terms, create_game
from cuttle.games.events import GameCreated
from cuttle.games.game import Game
from cuttle.games.referee import Referee
from cuttle.games.seats import require_free, seated_game_id
from cuttle.lobby.events import SeeksEnded
from cuttle.lobby.tables import seeks

# Rows are locked in order, so that two games for one player cannot deadlock.
_END_SEEKS = (
    delete(seeks)
    .where(
        seeks.c.user_id.in_(
            select(seeks.c.user_id)
            .where(among(seeks.c.user_id))
            .order_by(seeks.c.user_id)
            .with_for_update()
        )
    )
    .returning(seeks.c.user_id, seeks.c.rated_only)
)


def end_seeks(tx: Transaction, user_ids: Sequence[int]) -> dict[int, bool]:
    """Return whether each seek that there was had excluded guests."""
    ended = {row.user_id: row.rated_only for row in tx.conn.execute(_END_SEEKS, {"ids": user_ids})}
    tx.tell(*ended)
    if ended:
        tx.record(SeeksEnded(list(ended)))
    return ended


def end_seeks_of_players(tx: Transaction, created: GameCreated) -> None:
    if created.game.policy.slot == "live":
        end_seeks(tx, created.game.people)


def start_against_bot(tx: Transaction, referee: Referee, user_id: int, terms: Terms) -> Game:
    """The player stays in the queue. An earlier game against the computer is dropped."""
    lock_players(tx, user_id)
    require_free(tx.conn, user_id)
    if earlier := seated_game_id(tx.conn, user_id, "computer"):
        referee.call_off(tx, earlier, user_id)
    return create_game(tx, [user_id], terms)
