"""Making an account a bot account."""

from cuttle.accounts import users
from cuttle.accounts.sign_ins import SignIn, lock_signed_in
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal
from cuttle.games.history import records_of
from cuttle.games.refresh import refresh_tables_of
from cuttle.games.seats import seated_game_id
from cuttle.lobby.queue import forget_seeker
from cuttle.services.accounts.credentials import require_confirmation
from cuttle.services.site import Site
from cuttle.tournaments.personal import is_in_rated_tournament, lock_entered


def _become_bot(tx: Transaction, current: SignIn) -> None:
    user_id = current.user.id
    lock_entered(tx, user_id)
    lock_signed_in(tx, current)
    if users.get_user(tx.conn, user_id).bot:
        return
    if any(record.category == "rated" for record in records_of(tx.conn, user_id)):
        raise Refusal("cannot_be_bot.rated_games")
    # Their opponent sat down with a person, perhaps for a rated game.
    if seated_game_id(tx.conn, user_id):
        raise Refusal("cannot_be_bot.playing")
    if is_in_rated_tournament(tx.conn, user_id):
        raise Refusal("cannot_be_bot.rated_tournament")
    forget_seeker(tx, user_id)
    users.update_user(tx, user_id, bot=True)
    refresh_tables_of(tx, user_id)


async def become_bot(site: Site, current: SignIn, password: str, address: str) -> None:
    await require_confirmation(site, current, password, address)
    await site.run(_become_bot, current)
