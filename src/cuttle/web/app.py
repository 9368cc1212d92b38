"""The ASGI application: one process's share of the site."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from cuttle.app import App
from cuttle.db.database import PATIENCE_SECONDS
from cuttle.errors import Invalid
from cuttle.settings import load_settings
from cuttle.shipped import CLIENT_DIR
from cuttle.web.budgets import Budgets
from cuttle.web.client import Client
from cuttle.web.failures import answer_failures, error_response
from cuttle.web.gc_tuning import collect_gently
from cuttle.web.guard import Guard
from cuttle.web.language import InReadersLanguage
from cuttle.web.logs import configure_logs
from cuttle.web.openapi import Api
from cuttle.web.sockets.server import SocketServer


class _Sockets:
    """Hands Socket.IO its WebSockets before the layers that only HTTP needs."""

    def __init__(self, app: ASGIApp, server: SocketServer) -> None:
        self._app = app
        self._server = server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].rstrip("/") != "/socket.io":
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._server.serve(scope, receive, send)
        else:
            refusal = Invalid("websocket_only")
            await error_response(refusal, 400)(scope, receive, send)


def create_app() -> ASGIApp:
    """The database must be migrated already, as `cuttle serve` sees to."""
    settings = load_settings()
    configure_logs(settings)
    budgets = Budgets(limited=settings.rate_limits == "on")
    sockets = SocketServer(budgets)
    app = sockets.app = App(settings, sockets)

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        async with app.running():
            app.tasks.spawn(collect_gently())
            yield
            await sockets.finish_answering(PATIENCE_SECONDS)

    api = Api(lifespan)
    api.state.app, api.state.budgets = app, budgets
    api.router.default = Client(app.site, settings.client_dir or CLIENT_DIR)
    answer_failures(api)
    # The last one added is the first to see a request.
    api.add_middleware(GZipMiddleware, compresslevel=5)
    api.add_middleware(_Sockets, server=sockets)
    api.add_middleware(Guard, settings=settings, budgets=budgets)
    api.add_middleware(InReadersLanguage, default=settings.language)
    return api
