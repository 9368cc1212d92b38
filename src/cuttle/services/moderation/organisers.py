"""Appointing the members who run the club's events."""

from cuttle.accounts.users import User, lock_user, update_user, user_named
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal
from cuttle.fairplay.log import Action, log_action


def set_organiser(tx: Transaction, moderator_id: int | None, user: User, organiser: bool) -> None:
    """`moderator_id` is None for the command line."""
    user = lock_user(tx, user.id)
    if user.kind != "member":
        raise Refusal("guest.organiser")
    if user.organiser != organiser:
        update_user(tx, user.id, organiser=organiser)
        action: Action = "appoint" if organiser else "dismiss"
        log_action(tx, moderator_id, user.id, action, detail="organiser")


def set_organiser_named(tx: Transaction, moderator_id: int, username: str, organiser: bool) -> None:
    set_organiser(tx, moderator_id, user_named(tx.conn, username), organiser)
