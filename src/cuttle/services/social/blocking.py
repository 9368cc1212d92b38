"""Blocking a player, and ending a friendship."""

from cuttle.accounts import blocks, users
from cuttle.db.transaction import Transaction
from cuttle.lobby import challenges
from cuttle.social import friends


def block(tx: Transaction, user_id: int, username: str) -> None:
    other = users.user_named(tx.conn, username, even_retired=True)
    users.lock_actor(tx, user_id, other.id)
    blocks.add_block(tx, user_id, other.id)
    friends.unfriend(tx, user_id, other.id)
    challenges.cancel_challenges_between(tx, user_id, other.id)


def unblock(tx: Transaction, user_id: int, username: str) -> None:
    blocks.remove_block(tx, user_id, users.user_named(tx.conn, username, even_retired=True).id)


def unfriend(tx: Transaction, user_id: int, username: str) -> None:
    friends.unfriend(tx, user_id, users.user_named(tx.conn, username).id)
