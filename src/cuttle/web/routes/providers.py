from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from cuttle.accounts.provider_attempts import LIFETIME, AttemptPurpose, attempt_key
from cuttle.accounts.providers import Provider, configured_providers, provider_named
from cuttle.accounts.tokens import new_token
from cuttle.services.accounts import provider_sign_in
from cuttle.services.accounts.provider_sign_in import OwnProviders, ProviderVerdict
from cuttle.web.context import Address, Jar, MaybeSignedIn, Member, Origin, SignedIn, TheSite
from cuttle.web.schemas.answers import Done, Entered
from cuttle.web.schemas.requests import Confirmation, GuestGamesChoice, Payload, Typed

router = APIRouter(prefix="/api", tags=["Signing in"])

BROWSER_COOKIE = "cuttle_provider"
# A path on this site: printable ASCII, and no second slash that would begin another host's name.
_PATH = r"^/([!-.0-\[\]-~][!-~]*)?$"


class ProviderStart(Confirmation):
    purpose: AttemptPurpose = "sign_in"
    next: str = Field(default="/", max_length=1000, pattern=_PATH)


class ProviderPage(BaseModel):
    url: str


class ProviderAnswer(Payload):
    """The query that the provider sent the browser back with."""

    state: Typed
    code: str | None = Field(default=None, max_length=4000)
    error: Typed | None = None


class ProviderFinish(GuestGamesChoice):
    state: Typed
    username: Typed | None = Field(default=None, description="For a newcomer.")


async def _provider(provider: str, site: TheSite) -> Provider:
    return provider_named(site.settings, provider)


async def _browser(request: Request) -> str:
    """The secret that ties a state to one browser. Its tabs share it."""
    return request.cookies.get(BROWSER_COOKIE) or new_token()


TheProvider = Annotated[Provider, Depends(_provider)]
Browser = Annotated[str, Depends(_browser)]


@router.post("/auth/providers/{provider}/start")
async def start_with_provider(
    body: ProviderStart,
    current: MaybeSignedIn,
    provider: TheProvider,
    site: TheSite,
    browser: Browser,
    origin: Origin,
    address: Address,
    jar: Jar,
) -> ProviderPage:
    """Where to send the browser. It comes back to the page `/login/{provider}`."""
    url = await provider_sign_in.start(
        site,
        provider,
        current,
        purpose=body.purpose,
        next_path=body.next,
        password=body.password,
        origin=origin,
        browser=browser,
        address=address,
    )
    jar.put(BROWSER_COOKIE, browser, LIFETIME, path="/api/auth/providers")
    return ProviderPage(url=url)


@router.post("/auth/providers/{provider}/return")
async def return_from_provider(
    body: ProviderAnswer, provider: TheProvider, site: TheSite, browser: Browser, address: Address
) -> ProviderVerdict:
    """Learn who has come back. It changes no account."""
    key = attempt_key(provider, browser, body.state)
    return await provider_sign_in.come_back(site, provider, key, body.code, body.error, address)


@router.post("/auth/providers/{provider}/finish")
async def finish_with_provider(
    body: ProviderFinish,
    current: MaybeSignedIn,
    provider: TheProvider,
    site: TheSite,
    browser: Browser,
    address: Address,
    jar: Jar,
) -> Entered:
    """Sign in, register, link or confirm. After a refusal it can be tried again."""
    key = attempt_key(provider, browser, body.state)
    user, token = await provider_sign_in.finish(
        site, provider, key, current, body.username, body.guest_games, address
    )
    if token is not None:
        jar.keep(token)
    return Entered(username=user.username, guest=False)


@router.get("/me/providers")
async def own_providers(_: Member, site: TheSite, current: SignedIn) -> OwnProviders:
    offered = configured_providers(site.settings)
    return await site.read(provider_sign_in.own_providers, current, offered, site.wall)


@router.post("/me/providers/{provider}/unlink")
async def unlink_provider(
    _: Member,
    body: Confirmation,
    provider: TheProvider,
    site: TheSite,
    current: SignedIn,
    address: Address,
) -> Done:
    """Refused if it is the last way in."""
    await provider_sign_in.unlink(site, provider, current, body.password, address)
    return Done()
