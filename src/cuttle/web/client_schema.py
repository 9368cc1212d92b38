"""Prints what the client's types are generated from: the OpenAPI document and the socket's events.

An event's answer is the return type of its handler.
"""

import json
from collections.abc import Iterator, Mapping
from types import NoneType
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from cuttle.web.openapi import Api
from cuttle.web.schemas.requests import Payload
from cuttle.web.sockets.events import EVENTS, ClientEvent
from cuttle.web.sockets.messages import PUSHES, NoFields

Schemas = dict[str, Any]


def _answer_type(event: ClientEvent) -> Any:
    returned = get_type_hints(event.handler)["return"]
    return NoFields if returned is NoneType else returned


def _by_event(types: Mapping[str, Any], schemas: Schemas) -> Schemas:
    """An object with a key for each event. What it refers to is added to `schemas`."""
    properties = {}
    for event, each in types.items():
        schema = TypeAdapter(each).json_schema(ref_template="#/components/schemas/{model}")
        for name, referred in schema.pop("$defs", {}).items():
            schemas.setdefault(name, referred)
        if name := schema.get("title"):
            schemas.setdefault(name, schema)
            schema = {"$ref": f"#/components/schemas/{name}"}
        properties[event] = schema
    return {"type": "object", "properties": properties, "required": list(properties)}


def _subclasses(base: type) -> Iterator[type]:
    direct: list[type] = base.__subclasses__()
    for each in direct:
        yield each
        yield from _subclasses(each)


def client_schema() -> Schemas:
    document = Api().openapi()
    schemas = document["components"]["schemas"]
    directions: dict[str, Mapping[str, Any]] = {
        "SocketRequests": {name: event.payload for name, event in EVENTS.items()},
        "SocketAnswers": {name: _answer_type(event) for name, event in EVENTS.items()},
        "SocketPushes": PUSHES,
    }
    for name, types in directions.items():
        schemas[name] = _by_event(types, schemas)
    # The generator takes a key with a default to be always present, which a request's need not be.
    for payload in _subclasses(Payload):
        for field in schemas.get(payload.__name__, {}).get("properties", {}).values():
            field.pop("default", None)
    return document


if __name__ == "__main__":
    print(json.dumps(client_schema(), indent=1))
