"""What becomes of a guest who signs in to an account. Nobody can be that guest again."""

from typing import Literal

from sqlalchemy import Connection, and_, exists, or_, select, update

from cuttle.accounts import aliases
from cuttle.accounts.tables import sign_ins
from cuttle.accounts.users import User
from cuttle.db.repoint import repoint_user
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal
from cuttle.games.holidays import extend_holiday_to
from cuttle.games.policy import CORRESPONDENCE
from cuttle.games.referee import Referee
from cuttle.games.refresh import refresh_tables_of
from cuttle.games.seats import seat_count, seated_game_id, unfinished_game_ids
from cuttle.games.tables import games, holidays, results
from cuttle.lobby.tables import last_pairings, seeks
from cuttle.notifications.delivery_tables import notification_choices, outbox, push_subscriptions
from cuttle.presence.tables import connections, hidden_players
from cuttle.ratings.tables import ratings
from cuttle.services.accounts.account_deletion import erase_account, take_out_of_play
from cuttle.tournaments.personal import entered_together

# `bring` leaves the games if they cannot come, where `require` refuses to sign in.
GuestGames = Literal["bring", "require", "leave"]
Obstacle = Literal["played_each_other", "both_playing", "too_many_games", "same_tournament"]

# Every other row that refers to the guest goes to the account.
_STAYING = (
    *(sign_ins, connections, seeks, last_pairings, ratings, holidays),
    *(outbox, push_subscriptions, notification_choices, hidden_players),
)


def _obstacle(conn: Connection, guest_id: int, member_id: int) -> Obstacle | None:
    first, second = games.c.player0_id, games.c.player1_id
    between = or_(
        and_(first == guest_id, second == member_id), and_(first == member_id, second == guest_id)
    )
    if conn.scalar(select(exists().where(between))):
        return "played_each_other"
    if seated_game_id(conn, guest_id) and seated_game_id(conn, member_id):
        return "both_playing"
    if entered_together(conn, guest_id, member_id):
        return "same_tournament"
    brought, own = (seat_count(conn, each, CORRESPONDENCE.slot) for each in (guest_id, member_id))
    # Tournaments can take an account past the limit by themselves.
    if brought and brought + own > (CORRESPONDENCE.games_at_once or 0):
        return "too_many_games"
    return None


def _move_results(tx: Transaction, guest_id: int, member_id: int) -> None:
    own = results.c.user_id == guest_id
    played = select(results.c.game_id).where(own).correlate(None)
    against = update(results).where(results.c.game_id.in_(played), ~own)
    tx.conn.execute(against.values(opponent_id=member_id))
    # Unlabelled, so that quick games as a guest cannot dilute the account's recent lapses.
    tx.conn.execute(update(results).where(own).values(pairing=None, lapse=None))


def _merge(tx: Transaction, referee: Referee, guest: User, member_id: int) -> None:
    # As when starting one, the later game against the computer replaces the earlier.
    earlier = seated_game_id(tx.conn, member_id, "computer")
    if earlier and seated_game_id(tx.conn, guest.id, "computer"):
        referee.call_off(tx, earlier, member_id)
    refresh_tables_of(tx, guest.id)
    _move_results(tx, guest.id, member_id)
    brought = unfinished_game_ids(tx.conn, guest.id)
    repoint_user(tx.conn, guest.id, member_id, _STAYING)
    extend_holiday_to(tx, member_id, brought)
    erase_account(tx, referee, guest.id)
    for name in (guest.username, aliases.reference(guest.id)):
        aliases.add_alias(tx, member_id, name)
    tx.tell(member_id)


def settle_guest(
    tx: Transaction, referee: Referee, guest: User, member_id: int, wish: GuestGames
) -> None:
    """Both must be locked, with their opponents. Games that stay behind are resigned."""
    obstacle = None if wish == "leave" else _obstacle(tx.conn, guest.id, member_id)
    if obstacle and wish == "require":
        raise Refusal(f"guest_games_left.{obstacle}")
    if obstacle or wish == "leave":
        take_out_of_play(tx, referee, guest.id)
    else:
        _merge(tx, referee, guest, member_id)
