"""Registering and signing in. Each returns the token for the cookie."""

from cuttle.accounts import limits, personal_tokens, sign_ins, users
from cuttle.accounts.names import checked_name
from cuttle.accounts.nicknames import release_nickname
from cuttle.accounts.passwords import hash_new_password, password_matches
from cuttle.accounts.personal_tokens import use_is_news
from cuttle.accounts.sign_ins import SignIn
from cuttle.accounts.users import User
from cuttle.db.transaction import Transaction
from cuttle.errors import Unauthenticated
from cuttle.games.history import open_games
from cuttle.games.referee import Referee
from cuttle.games.refresh import refresh_tables_of
from cuttle.games.store import lock_players_of
from cuttle.services.accounts.guest_merge import GuestGames, settle_guest
from cuttle.services.site import Site
from cuttle.tournaments.personal import lock_entered

SignedInUser = tuple[User, str]


def _wrong_credentials() -> Unauthenticated:
    return Unauthenticated("invalid_credentials")


def _switch_to(tx: Transaction, user: User, current: SignIn | None) -> SignedInUser:
    if current is not None:
        sign_ins.sign_out(tx, current)
    return user, sign_ins.sign_in(tx, user.id)


def _guest_of(tx: Transaction, current: SignIn | None) -> User | None:
    """Whoever is signed in, if under their lock they are still a guest."""
    user = current and users.get_user(tx.conn, current.user.id)
    return user if user and user.kind == "guest" else None


def lock_for_sign_in(tx: Transaction, user_id: int, current: SignIn | None) -> User:
    """Lock an account, and any guest who is signing in to it, with all that they are playing."""
    if current is not None and current.user.kind == "guest":
        lock_entered(tx, current.user.id)
        game_ids = [game.id for game in open_games(tx.conn, current.user.id)]
        lock_players_of(tx, game_ids, user_id, current.user.id)
    return users.lock_user(tx, user_id)


def enter_account(
    tx: Transaction, referee: Referee, user: User, current: SignIn | None, wish: GuestGames
) -> SignedInUser:
    user.require_not_suspended(tx.now.wall)
    guest = _guest_of(tx, current)
    entered = _switch_to(tx, user, current)
    if guest is not None:
        settle_guest(tx, referee, guest, user.id, wish)
    return entered


def create_account(
    tx: Transaction, name: str, password_hash: str | None, current: SignIn | None
) -> SignedInUser:
    release_nickname(tx, name, current.user.id if current else None)
    guest = _guest_of(tx, current)
    if current is None or guest is None:
        return _switch_to(tx, users.create_member(tx, name, password_hash), current)
    # The guest becomes the member, and so keeps every game.
    users.rename(tx, guest.id, name)
    users.update_user(tx, guest.id, kind="member", password_hash=password_hash)
    refresh_tables_of(tx, guest.id)
    return users.get_user(tx.conn, guest.id), sign_ins.replace_token(tx, current.id)


async def register(
    site: Site, username: str, password: str, current: SignIn | None, address: str
) -> SignedInUser:
    name = checked_name(username)
    await site.count(limits.REGISTRATIONS_BY_ADDRESS, address)
    return await site.run(create_account, name, await hash_new_password(password), current)


async def verify_password(
    site: Site, user: User | None, typed_name: str, password: str, address: str
) -> bool:
    """A guess is counted before it is tried, so that a burst of them cannot outrun the limit."""
    guesses = limits.guess_limits(typed_name, address)
    for limit, who in guesses:
        await site.count(limit, who)
    if not await password_matches(password, user.password_hash if user else None):
        return False
    for limit, who in guesses:
        await site.uncount(limit, who)
    return True


def _sign_in(
    tx: Transaction, referee: Referee, checked: User, current: SignIn | None, wish: GuestGames
) -> SignedInUser:
    user = lock_for_sign_in(tx, checked.id, current)
    if user.password_hash != checked.password_hash:  # changed while it was being checked
        raise _wrong_credentials()
    return enter_account(tx, referee, user, current, wish)


async def sign_in(
    site: Site, username: str, password: str, current: SignIn | None, address: str, wish: GuestGames
) -> SignedInUser:
    await site.count(limits.SIGN_INS_BY_ADDRESS, address)
    user = await site.read(users.find_for_sign_in, username)
    if not await verify_password(site, user, username, password, address) or user is None:
        raise _wrong_credentials()
    return await site.run(_sign_in, site.referee, user, current, wish)


async def sign_in_as_guest(site: Site, address: str) -> SignedInUser:
    await site.count(limits.GUESTS_BY_ADDRESS, address)
    return await site.run(lambda tx: _switch_to(tx, users.create_guest(tx), None))


async def recognise(site: Site, token: str) -> tuple[SignIn | None, bool]:
    """The token's sign-in, and whether this use has just extended its life."""
    current = await site.read(sign_ins.authenticate, token, site.wall)
    if current and current.by_token and use_is_news(current.token_used_at, site.wall):
        await site.run(personal_tokens.note_use, current.id)
    if current is None or not current.wants_renewal(site.wall):
        return current, False
    await site.run(sign_ins.renew, current.id)
    return current, True
