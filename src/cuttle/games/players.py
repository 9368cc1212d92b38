"""Reading a player, as anyone may see one, from `users` outer-joined to `ratings`."""

from cuttle.accounts.tables import users
from cuttle.db.schema import AnyRow
from cuttle.games.game import Player
from cuttle.ratings.ledger import rating_now
from cuttle.ratings.tables import ratings

PLAYER_COLUMNS = (
    *users.c["username", "kind", "avatar", "bot"],
    users.c.id.label("player_id"),
    *ratings.c["rating", "rd", "volatility", "rated_at"],
)


def player_from(row: AnyRow, wall: float) -> Player:
    if row.kind != "member":
        return Player(
            row.username, row.kind, player_id=row.player_id if row.kind == "guest" else None
        )
    if row.bot:
        return Player(row.username, row.kind, avatar=row.avatar, player_id=row.player_id, bot=True)
    rating = rating_now(row, wall)
    return Player(
        row.username, row.kind, round(rating.rating), rating.provisional, row.avatar, row.player_id
    )
