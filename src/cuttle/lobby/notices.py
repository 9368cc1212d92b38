"""Telling players what became of a challenge. Each function takes its row."""

from typing import Literal

from cuttle.accounts import repeats
from cuttle.db.schema import AnyRow
from cuttle.db.transaction import Transaction
from cuttle.games.game import Game
from cuttle.games.notices import game_subject
from cuttle.notifications.inbox import Message, notify, withdraw

Closed = Literal["cancelled", "declined", "expired"]


def _subject(row: AnyRow) -> str:
    return f"challenge:{row.id}"


def _message(kind: str, row: AnyRow, player_id: int | None) -> Message:
    terms = {name: getattr(row, name) for name in ("rules", "best_of", "clock", "days")}
    return Message(kind, _subject(row), None, player_id, {"challenge_id": row.id, **terms})


def tell_of_challenge(tx: Transaction, row: AnyRow) -> None:
    if row.opponent_id is not None:
        # One that is cancelled and sent again and again still shows, but no longer rings.
        quiet = repeats.try_asking(tx, "challenge_notice", row.host_id, row.opponent_id) > 0
        notify(tx, row.opponent_id, _message("challenge", row, row.host_id), read=quiet)


def tell_of_acceptance(tx: Transaction, row: AnyRow, game: Game) -> None:
    host_id, guest_id = game.people
    repeats.note_accepted(tx, "challenge_notice", host_id, guest_id)
    withdraw(tx, guest_id, _subject(row))
    notify(tx, host_id, Message("challenge_accepted", game_subject(game), game.id, guest_id))


def tell_of_closing(tx: Transaction, row: AnyRow, status: Closed) -> None:
    if status != "cancelled":
        notify(tx, row.host_id, _message(f"challenge_{status}", row, row.opponent_id))
    if row.opponent_id is None:
        return
    if status == "expired":
        notify(tx, row.opponent_id, _message("challenge_missed", row, row.host_id))
    else:
        withdraw(tx, row.opponent_id, _subject(row))
