from fastapi import APIRouter

from cuttle.accounts.sign_ins import sign_out, sign_out_everywhere
from cuttle.services.accounts import credentials, sign_in
from cuttle.services.accounts.sign_in import SignedInUser
from cuttle.web.context import Address, CookieJar, Jar, MaybeSignedIn, SignedIn, TheApp, TheSite
from cuttle.web.schemas.answers import Done, Entered
from cuttle.web.schemas.requests import Credentials, LinkToken, PasswordReset, ResetRequest

router = APIRouter(prefix="/api/auth", tags=["Signing in"])


def _entered(jar: CookieJar, entry: SignedInUser) -> Entered:
    user, token = entry
    jar.keep(token)
    return Entered(username=user.username, guest=user.kind == "guest")


@router.post("/register")
async def register(
    body: Credentials, site: TheSite, current: MaybeSignedIn, address: Address, jar: Jar
) -> Entered:
    """Make an account and sign in. A guest who registers keeps their games."""
    entry = await sign_in.register(site, body.username, body.password, current, address)
    return _entered(jar, entry)


@router.post("/login")
async def login(
    body: Credentials, site: TheSite, current: MaybeSignedIn, address: Address, jar: Jar
) -> Entered:
    """`guest_games` says what becomes of a guest's games. Any left unfinished are resigned."""
    entry = await sign_in.sign_in(
        site, body.username, body.password, current, address, body.guest_games
    )
    return _entered(jar, entry)


@router.post("/guest")
async def guest(site: TheSite, current: MaybeSignedIn, address: Address, jar: Jar) -> Entered:
    """Sign in as a new guest. Someone who is signed in already stays who they are."""
    if current is not None:
        return Entered(username=current.user.username, guest=current.user.kind == "guest")
    return _entered(jar, await sign_in.sign_in_as_guest(site, address))


@router.post("/logout")
async def logout(site: TheSite, current: MaybeSignedIn, jar: Jar) -> Done:
    if current is not None:
        await site.run(sign_out, current)
    jar.clear()
    return Done()


@router.post("/logout-everywhere")
async def logout_everywhere(site: TheSite, current: SignedIn, jar: Jar) -> Done:
    await site.run(sign_out_everywhere, current.user.id)
    jar.clear()
    return Done()


@router.post("/forgot")
async def forgot(body: ResetRequest, app: TheApp, address: Address) -> Done:
    """Mail a reset link. The answer is the same whether or not the account exists."""
    await credentials.request_reset(app.site, body.name_or_email, address)
    app.sender.loop.wake()
    return Done()


@router.post("/reset")
async def reset(
    body: PasswordReset, site: TheSite, current: MaybeSignedIn, address: Address, jar: Jar
) -> Entered:
    """Set a new password by a reset link's token, sign in, and sign every other device out."""
    entry = await credentials.reset_password(
        site, body.token, body.password, current, address, body.guest_games
    )
    return _entered(jar, entry)


@router.post("/confirm")
async def confirm(body: LinkToken, site: TheSite, address: Address) -> Done:
    """Confirm an email address by the token that was mailed to it."""
    await credentials.confirm_email(site, body.token, address)
    return Done()
