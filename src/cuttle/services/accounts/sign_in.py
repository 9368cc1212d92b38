"""Registering and signing in. Each returns the token for the cookie."""

from cuttle.accounts import limits, sign_ins, users
from cuttle.accounts.names import checked_name
from cuttle.accounts.passwords import hash_new_password, password_matches
from cuttle.accounts.sign_ins import SignIn
from cuttle.accounts.users import User
from cuttle.db.transaction import Transaction
from cuttle.errors import Unauthenticated
from cuttle.games.history import lock_with_opponents
from cuttle.games.seats import unfinished_game_ids
from cuttle.games.store import lock_game, save_game
from cuttle.services.site import Site

SignedInUser = tuple[User, str]


def _wrong_credentials() -> Unauthenticated:
    return Unauthenticated("invalid_credentials")


def show_new_name(tx: Transaction, user_id: int) -> None:
    for game_id in unfinished_game_ids(tx.conn, user_id):
        save_game(tx, lock_game(tx, game_id))


def switch_to(tx: Transaction, user: User, current: SignIn | None) -> SignedInUser:
    if current is not None:
        sign_ins.sign_out(tx, current)
    return user, sign_ins.sign_in(tx, user.id)


def _register(
    tx: Transaction, name: str, password_hash: str, current: SignIn | None
) -> SignedInUser:
    if current is not None:
        lock_with_opponents(tx, current.user.id)
    if current is None or users.get_user(tx.conn, current.user.id).kind != "guest":
        return switch_to(tx, users.create_member(tx, name, password_hash), current)
    # The guest becomes the member, and so keeps every game.
    user_id = current.user.id
    users.rename(tx, user_id, name)
    users.update_user(tx, user_id, kind="member", password_hash=password_hash)
    show_new_name(tx, user_id)
    return users.get_user(tx.conn, user_id), sign_ins.replace_token(tx, current.id)


async def register(
    site: Site, username: str, password: str, current: SignIn | None, address: str
) -> SignedInUser:
    name = checked_name(username)
    await site.count(limits.REGISTRATIONS_BY_ADDRESS, address)
    return await site.run(_register, name, await hash_new_password(password), current)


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


def _sign_in(tx: Transaction, checked: User, current: SignIn | None) -> SignedInUser:
    user = users.lock_user(tx, checked.id)
    if user.password_hash != checked.password_hash:  # changed while it was being checked
        raise _wrong_credentials()
    user.require_not_suspended(tx.now.wall)
    return switch_to(tx, user, current)


async def sign_in(
    site: Site, username: str, password: str, current: SignIn | None, address: str
) -> SignedInUser:
    await site.count(limits.SIGN_INS_BY_ADDRESS, address)
    user = await site.read(users.find_for_sign_in, username)
    if not await verify_password(site, user, username, password, address) or user is None:
        raise _wrong_credentials()
    return await site.run(_sign_in, user, current)


async def sign_in_as_guest(site: Site, address: str) -> SignedInUser:
    await site.count(limits.GUESTS_BY_ADDRESS, address)
    return await site.run(lambda tx: switch_to(tx, users.create_guest(tx), None))


async def recognise(site: Site, token: str) -> tuple[SignIn | None, bool]:
    """The token's sign-in, and whether this use has just extended its life."""
    current = await site.read(sign_ins.authenticate, token, site.wall)
    if current is None or not current.wants_renewal(site.wall):
        return current, False
    await site.run(sign_ins.renew, current.id)
    return current, True
