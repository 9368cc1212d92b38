"""Serving the built browser client, for every address that is not the API's."""

import asyncio
import json
import re
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from cuttle.accounts.providers import offered_providers
from cuttle.club.details import DEFAULT_CLUB, club_details
from cuttle.errors import Unavailable
from cuttle.games.ids import without_punctuation
from cuttle.i18n import current_language, languages, text
from cuttle.services.site import Site
from cuttle.web.guard import origin_of
from cuttle.web.language import chosen_language
from cuttle.web.page_head import with_head
from cuttle.web.previews import preview_of, site_preview

# Any other address gets the client's own "not found" page, with that status.
_PAGES = re.compile(
    r"/(|register|login|forgot|reset|confirm|leaderboard|friends|settings|moderation|rules|learn"
    r"|login/(discord|google|oidc)"
    r"|settings/notifications|unsubscribe|policies|leaderboard/seasons/[^/]+"
    r"|club|(game|series|join|player)/[^/]+|game/[^/]+/replay"
    r"|tournaments|(tournaments|t|weekly)/[^/]+|tournaments/[^/]+/room"
    r"|puzzles|puzzles/[^/]+|player/[^/]+/versus/[^/]+)/?"
)
CLUB_WAIT_SECONDS = 2
_MANIFEST = "manifest.webmanifest"
_NOT_PAGES = ("/api/", "/assets/")
_FRESH = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}
_COMPRESSED = {"br": ".br", "gzip": ".gz"}


class Client:
    def __init__(self, site: Site, folder: Path) -> None:
        self._site = site
        self._index = folder / "index.html"
        self._files = StaticFiles(directory=folder, check_dir=False)
        self._club = DEFAULT_CLUB

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
            return
        request = Request(scope)
        path = without_punctuation(scope["path"])
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(404)
        is_page = _PAGES.fullmatch(path) is not None
        response = None if is_page or path.startswith("/api/") else await self._file(request)
        if response is not None and path == f"/{_MANIFEST}":
            response = await self._manifest()
        if response is None and path.startswith(_NOT_PAGES):
            raise HTTPException(404)
        response = response or await self._page(request, 200 if is_page else 404)
        await response(scope, receive, send)

    async def _file(self, request: Request) -> Response | None:
        name = self._files.get_path(request.scope)
        accepted = re.findall(r"[a-z]+", request.headers.get("accept-encoding", ""))
        for encoding in [*(each for each in _COMPRESSED if each in accepted), ""]:
            try:
                response = await self._files.get_response(
                    name + _COMPRESSED.get(encoding, ""), request.scope
                )
            except (HTTPException, ValueError):
                continue
            hashed = request.scope["path"].startswith("/assets/")
            response.headers["Cache-Control"] = (
                "public, max-age=31536000, immutable" if hashed else "no-cache"
            )
            response.headers["Vary"] = "Accept-Encoding"
            if encoding:
                response.headers["Content-Encoding"] = encoding
            return response
        return None

    async def _page(self, request: Request, status: int) -> Response:
        translated = self._index.with_name(f"index.{current_language()}.html")
        try:
            page = (translated if translated.exists() else self._index).read_text(encoding="utf-8")
        except FileNotFoundError:
            return PlainTextResponse("The browser client is not built. Run `make run`.", 503)
        answers = await self._read_club()
        settings, club = self._site.settings, self._club
        path = without_punctuation(request.scope["path"])
        preview = await preview_of(self._site, club, path) if answers else site_preview(club)
        facts = {
            "ranked_rules": settings.ranked_rules,
            "providers": [asdict(each) for each in offered_providers(settings)],
            "languages": languages(),
            "default_language": settings.language,
            "chosen_language": chosen_language(request),
        }
        page = with_head(page, preview, club, facts, origin_of(request, settings))
        return HTMLResponse(page, status, _FRESH)

    async def _manifest(self) -> Response:
        """A phone's home screen shows the club's name."""
        manifest = json.loads(self._index.with_name(_MANIFEST).read_bytes())
        manifest |= {"lang": current_language(), "description": text("preview.site")}
        await self._read_club()
        name = self._club.name
        if name != DEFAULT_CLUB.name:
            manifest |= {"name": name, "short_name": name}
        return JSONResponse(manifest, headers=_FRESH, media_type="application/manifest+json")

    async def _read_club(self) -> bool:
        """Return whether the database answered. Pages load without it, as the club last was."""
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(CLUB_WAIT_SECONDS):
                self._club = await self._site.read(club_details)
                return True
        return False
