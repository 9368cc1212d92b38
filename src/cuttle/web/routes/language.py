from fastapi import APIRouter, Request
from pydantic import Field

from cuttle.accounts.language import checked_language, set_language
from cuttle.web.context import Jar, TheSite, Viewer
from cuttle.web.language import LANGUAGE_COOKIE, LANGUAGE_COOKIE_SECONDS, browser_language
from cuttle.web.schemas.answers import Done
from cuttle.web.schemas.requests import Payload, Typed

router = APIRouter(prefix="/api", tags=["My account"])


class NewLanguage(Payload):
    language: Typed | None = Field(description="Such as `de`, or null for the browser's own.")


@router.put("/language")
async def choose_language(
    body: NewLanguage, site: TheSite, user: Viewer, request: Request, jar: Jar
) -> Done:
    """For this browser, by a cookie, and for the pages, mail and push of whoever is signed in."""
    chosen = body.language is not None
    if body.language is None:
        language = browser_language(request, site.settings.language)
    else:
        language = checked_language(body.language)
    if user is not None and (user.language, user.language_chosen) != (language, chosen):
        await site.run(set_language, user.id, language, chosen)
    jar.put(LANGUAGE_COOKIE, language, LANGUAGE_COOKIE_SECONDS if chosen else 0)
    return Done()
