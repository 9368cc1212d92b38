"""The API reference: Swagger UI, from this host and with no inline script or style."""

from importlib.resources import files

from fastapi import APIRouter
from fastapi.responses import FileResponse, HTMLResponse, Response

from cuttle.errors import NotFound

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


@router.get("/{name}")
async def swagger_ui_file(name: str) -> FileResponse:
    if name not in _MEDIA_TYPES:
        raise NotFound("file")
    return FileResponse(str(_SWAGGER_UI / name), media_type=_MEDIA_TYPES[name])
