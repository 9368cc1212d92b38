"""The API reference: Swagger UI, from this host and with no inline script or style."""

import asyncio
from functools import cache
from importlib.resources import files

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from cuttle.errors import NotFound
from cuttle.web.prepared import Prepared

router = APIRouter(prefix="/api/docs", include_in_schema=False)

_SWAGGER_UI = files("fastapi_offline") / "static"
_MEDIA_TYPES = {"swagger-ui-bundle.js": "text/javascript", "swagger-ui.css": "text/css"}

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>API reference · Cuttle Club</title>
<link rel="icon" href="/icon-192.png">
<link rel="stylesheet" href="/api/docs/swagger-ui.css">
<script defer src="/api/docs/swagger-ui-bundle.js"></script>
<script defer src="/api/docs/start.js"></script>
<main id="reference"></main>
</html>
"""
_START = 'SwaggerUIBundle({url: "/api/openapi.json", dom_id: "#reference", deepLinking: true});'


@router.get("")
async def page() -> HTMLResponse:
    return HTMLResponse(_PAGE)


@router.get("/start.js")
async def start_script() -> Response:
    return Response(_START, media_type="text/javascript")


@cache
def _prepared(name: str) -> Prepared:
    return Prepared.of((_SWAGGER_UI / name).read_bytes())


@router.get("/{name}")
async def swagger_ui_file(request: Request, name: str) -> Response:
    if name not in _MEDIA_TYPES:
        raise NotFound("file")
    return (await asyncio.to_thread(_prepared, name)).answer(request, _MEDIA_TYPES[name])
