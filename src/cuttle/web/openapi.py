"""The API's routes and schema."""

import json
from functools import cached_property
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel
from starlette.types import Lifespan

from cuttle.web import reference
from cuttle.web.prepared import Prepared
from cuttle.web.routes import (
    appearance,
    auth,
    club,
    correspondence,
    delivery,
    games,
    home,
    language,
    me,
    moderation,
    notifications,
    players,
    providers,
    puzzles,
    rivalries,
    seasons,
    social,
    status,
    tokens,
    tournament_acts,
    tournaments,
)
from cuttle.web.schemas.answers import Failure
from cuttle.web.schemas.game import Snapshot
from cuttle.web.sockets.events import EVENTS

_FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "Refused, with the cause. Nothing changed."},
    503: {"model": Failure, "description": "The database is away. Try again."},
}


class Api(FastAPI):
    def __init__(self, lifespan: Lifespan[Any] | None = None) -> None:
        super().__init__(
            title="Cuttle Club",
            version=version("cuttle-club"),
            description="Games are played over Socket.IO, whose payloads are among the schemas.",
            openapi_url=None,
            docs_url=None,
            redoc_url=None,
            redirect_slashes=False,
            responses=_FAILURES,
            generate_unique_id_function=lambda route: route.name,
            lifespan=lifespan,
        )
        for area in (
            auth,
            providers,
            me,
            tokens,
            notifications,
            delivery,
            correspondence,
            appearance,
            language,
            players,
            home,
            seasons,
            rivalries,
            games,
            puzzles,
            social,
            tournaments,
            tournament_acts,
            moderation,
            club,
            status,
            reference,
        ):
            self.include_router(area.router)
        self.add_route("/api/openapi.json", self._serve_document, include_in_schema=False)

    @cached_property
    def _document(self) -> Prepared:
        return Prepared.of(json.dumps(self.openapi(), separators=(",", ":")).encode())

    async def _serve_document(self, request: Request) -> Response:
        return self._document.answer(request)

    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            schemas = super().openapi()["components"]["schemas"]
            models: list[type[BaseModel]] = [Snapshot, *(each.payload for each in EVENTS.values())]
            for model in models:
                schema = model.model_json_schema(ref_template="#/components/schemas/{model}")
                for name, each in {**schema.pop("$defs", {}), model.__name__: schema}.items():
                    schemas.setdefault(name, _without_null_defaults(each))
        return super().openapi()


def _without_null_defaults(schema: dict[str, Any]) -> dict[str, Any]:
    """Type generators take a key with a default to be always present."""
    for field in schema.get("properties", {}).values():
        if field.get("default", ...) is None:
            del field["default"]
    return schema
