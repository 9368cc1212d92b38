"""Finding anyone by a name that they have or had, guests included."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from cuttle.accounts.names import name_key
from cuttle.accounts.tables import aliases, former_names, users
from cuttle.accounts.users import SEARCH_RESULTS, name_starts_with


@dataclass(frozen=True, slots=True)
class FoundPlayer:
    player_id: int
    username: str
    guest: bool
    bot: bool
    former_name: str | None
    """The name that matched, if it is not their present one."""


def search_players(conn: Connection, typed: str) -> list[FoundPlayer]:
    """Present names first. Either kind is matched by how it begins."""
    player = select(users.c.id, users.c.username, users.c.kind == "guest", users.c.bot)
    present = player.where(name_starts_with(typed), users.c.kind != "deleted")
    found = {
        user_id: FoundPlayer(user_id, username, guest, bot, None)
        for user_id, username, guest, bot in conn.execute(
            present.order_by(users.c.name_key).limit(SEARCH_RESULTS)
        )
    }
    for table, name in ((former_names, former_names.c.name_key), (aliases, aliases.c.name)):
        former = player.add_columns(name).join_from(table, users)
        matching = former.where(table.c.name_key.startswith(name_key(typed), autoescape=True))
        for row in conn.execute(matching.order_by(table.c.name_key).limit(SEARCH_RESULTS)):
            found.setdefault(row.id, FoundPlayer(*row))
    return list(found.values())
