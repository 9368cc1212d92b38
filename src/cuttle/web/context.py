"""What a route can ask for: the site, the caller's address, and who the caller is."""

from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from fastapi.security import APIKeyCookie, HTTPBearer

from cuttle.accounts.sign_ins import LIFETIME, SignIn
from cuttle.accounts.users import User
from cuttle.app import App
from cuttle.errors import Forbidden, Unauthenticated
from cuttle.games.ids import checked_id
from cuttle.services.accounts.sign_in import recognise
from cuttle.services.site import Site
from cuttle.web.guard import COOKIE, address_of, credential_of, is_https, origin_of
from cuttle.web.token_access import require_open_to_tokens

MAX_PAGE = 100_000


def signed_out() -> Unauthenticated:
    return Unauthenticated("signed_out")


async def _app(request: Request) -> App:
    app: App = request.app.state.app
    return app


async def _site(request: Request) -> Site:
    return (await _app(request)).site


async def _address(request: Request) -> str:
    return address_of(request.scope)


TheApp = Annotated[App, Depends(_app)]
TheSite = Annotated[Site, Depends(_site)]
Address = Annotated[str, Depends(_address)]


async def _origin(request: Request, site: TheSite) -> str:
    return origin_of(request, site.settings)


Origin = Annotated[str, Depends(_origin)]


class CookieJar:
    def __init__(self, response: Response, secure: bool) -> None:
        self._response = response
        self._secure = secure

    def put(self, name: str, value: str, seconds: int, path: str = "/") -> None:
        self._response.set_cookie(
            name, value, seconds, path=path, secure=self._secure, httponly=True, samesite="lax"
        )

    def keep(self, token: str) -> None:
        """Sign this browser in."""
        self.put(COOKIE, token, LIFETIME)

    def clear(self) -> None:
        self.put(COOKIE, "", 0)


async def _jar(request: Request, response: Response, site: TheSite) -> CookieJar:
    return CookieJar(response, is_https(request.scope, site.settings))


Jar = Annotated[CookieJar, Depends(_jar)]


async def _sign_in(
    request: Request,
    site: TheSite,
    jar: Jar,
    # These two name the ways of signing in for the API's reference.
    _cookie: Annotated[object, Depends(APIKeyCookie(name=COOKIE, auto_error=False))],
    _bearer: Annotated[object, Depends(HTTPBearer(auto_error=False))],
) -> SignIn | None:
    if not (token := credential_of(request.scope)):
        return None
    current, renewed = await recognise(site, token)
    if current is not None:
        request.app.state.budgets.note_sign_in(token, current.user.id)
        if current.by_token:
            require_open_to_tokens(f"{request.method} {request.scope['route'].path}")
    if renewed:
        jar.keep(token)
    return current


MaybeSignedIn = Annotated[SignIn | None, Depends(_sign_in)]


async def _viewer(current: MaybeSignedIn) -> User | None:
    return current.user if current else None


async def _signed_in(current: MaybeSignedIn) -> SignIn:
    if current is None:
        raise signed_out()
    return current


SignedIn = Annotated[SignIn, Depends(_signed_in)]


async def _player(current: SignedIn) -> User:
    return current.user


async def _member(current: SignedIn) -> User:
    if current.user.kind != "member":
        raise Forbidden("members_only")
    return current.user


async def require_moderator(current: SignedIn) -> User:
    if not current.user.moderator:
        raise Forbidden("moderators_only")
    return current.user


async def _organiser(current: SignedIn) -> User:
    if not current.user.organises:
        raise Forbidden("organisers_only")
    return current.user


async def _game_id(game_id: str) -> str:
    return checked_id(game_id, "game")


Viewer = Annotated[User | None, Depends(_viewer)]
AnyPlayer = Annotated[User, Depends(_player)]
Member = Annotated[User, Depends(_member)]
Moderator = Annotated[User, Depends(require_moderator)]
Organiser = Annotated[User, Depends(_organiser)]
GameId = Annotated[str, Depends(_game_id)]
RowId = Annotated[int, Path(ge=1, lt=2**53)]
Page = Annotated[int, Query(ge=1, le=MAX_PAGE)]
