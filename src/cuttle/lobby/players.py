"""Reading a player, as lists show one, from a query on `users` outer-joined to `ratings`."""

from cuttle.accounts.tables import users
from cuttle.db.schema import AnyRow
from cuttle.games.creation import shown_player
from cuttle.games.game import Player
from cuttle.ratings.ledger import rating_now
from cuttle.ratings.tables import ratings

PLAYER_COLUMNS = (
    *users.c["username", "kind"],
    *ratings.c["rating", "rd", "volatility", "rated_at"],
)


def player_from(row: AnyRow, wall: float) -> Player:
    return shown_player(row.username, row.kind, rating_now(row, wall))
