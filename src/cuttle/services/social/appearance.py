"""Changing how a player appears to others, at the tables where they sit too."""

from cuttle.accounts.avatars import Colour, Creature, set_avatar
from cuttle.accounts.nicknames import set_nickname
from cuttle.db.transaction import Transaction
from cuttle.games.refresh import refresh_tables_of


def change_avatar(tx: Transaction, user_id: int, choice: tuple[Creature, Colour] | None) -> None:
    set_avatar(tx, user_id, choice)
    refresh_tables_of(tx, user_id)


def change_nickname(tx: Transaction, user_id: int, typed: str) -> str:
    name = set_nickname(tx, user_id, typed)
    refresh_tables_of(tx, user_id)
    return name
