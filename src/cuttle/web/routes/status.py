from secrets import compare_digest

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from cuttle.club.details import club_details
from cuttle.errors import NotFound, Unauthenticated
from cuttle.services.metrics import exposition
from cuttle.web.context import TheSite
from cuttle.web.schemas.answers import Done, SiteFacts

router = APIRouter(tags=["The site"])


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def health(site: TheSite) -> Done:
    """200 while the database answers."""
    await site.heartbeat.confirmed()
    return Done()


@router.get("/api/site")
async def site_facts(site: TheSite) -> SiteFacts:
    return SiteFacts.of(site.settings, await site.read(club_details))


@router.get("/metrics", include_in_schema=False)
async def metrics(site: TheSite, request: Request) -> Response:
    token = site.settings.metrics_token
    if token is None:
        raise NotFound("page")
    offered = request.headers.get("authorization", "")
    if not compare_digest(offered.encode(), f"Bearer {token}".encode()):
        raise Unauthenticated("bad_token")
    return Response(await site.read(exposition), media_type=CONTENT_TYPE_LATEST)
