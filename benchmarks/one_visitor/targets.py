"""All that a visitor can ask for, found from the API's own schemas and the built client."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from cuttle.web.json_input import MAX_BYTES
from cuttle.web.openapi import Api
from cuttle.web.sockets.events import EVENTS

Schema = Mapping[str, Any]

# Each of these ends the sign-in that sends it, so it is sent by a new guest every time.
ENDS_A_SIGN_IN = ("/api/auth/", "/api/me/delete")
LAST = ("cancel", "finish", "review")
LARGEST_FILES = 2
# The pages whose link previews read the most.
PAGES = (
    *("/", "/leaderboard", "/join/{challenge_id}", "/game/{game_id}", "/series/{series_id}"),
    *("/player/{username}", "/player/{username}/versus/{other}", "/tournaments/{tournament_id}"),
)
# What the schemas leave out, or the usual values do not reach.
UNLISTED = (
    *(
        "/api/openapi.json",
        "/api/docs",
        "/api/docs/swagger-ui-bundle.js",
    ),
    "/api/tournaments/{knockout_id}/bracket",
)


@dataclass(frozen=True)
class Target:
    name: str
    method: str
    """An HTTP method, `EVENT`, or `CONNECT` to open and close sockets."""
    paths: list[str] = field(default_factory=list)
    """Asked for in rotation. For an event, its name."""
    body: Any = None


def largest(schema: Schema, definitions: Schema, values: Schema, name: str = "") -> Any:
    """The largest value that a schema takes, but for the names that `values` knows."""
    if name in values:
        return values[name]
    if "$ref" in schema:
        return largest(definitions[schema["$ref"].rpartition("/")[2]], definitions, values)
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return largest(options[0], definitions, values)
    if "enum" in schema or "const" in schema:
        return schema["enum"][0] if "enum" in schema else schema["const"]
    match schema.get("type"):
        case "object":
            # Optional fields often exclude each other, and a quick refusal would prove nothing.
            return {
                key: largest(each, definitions, values, key)
                for key, each in schema.get("properties", {}).items()
                if key in schema.get("required", ()) or key in values or "items" in str(each)
            }
        case "array":
            return [largest(schema["items"], definitions, values)] * schema.get("maxItems", 100)
        case "integer" | "number":
            return int(schema.get("maximum", 1))
        case "boolean":
            return True
    return "x" * schema.get("maxLength", 30)


def _routes(values: Schema) -> Iterator[Target]:
    document = Api().openapi()
    definitions = document["components"]["schemas"]
    for template, methods in document["paths"].items():
        for method, operation in methods.items():
            given: dict[str, dict[str, Any]] = {"path": {}, "query": {}}
            required = {}
            for parameter in operation.get("parameters", ()):
                name, schema = parameter["name"], parameter["schema"]
                value = largest(schema, definitions, values, name)
                given.get(parameter["in"], {})[name] = value
                if parameter["in"] == "query" and parameter.get("required"):
                    required[name] = value
            if method != "get" and "username" in given["path"]:  # nobody befriends themselves
                given["path"]["username"] = values["other"]
            path = template.format_map(given["path"])
            # With no options, and with each alone: a filter may cost more, or match less.
            queries = [required, *({**required, key: each} for key, each in given["query"].items())]
            content = operation.get("requestBody", {}).get("content", {}).get("application/json")
            yield Target(
                f"{method.upper()} {template}",
                method.upper(),
                [f"{path}?{urlencode(query)}".removesuffix("?") for query in queries],
                content and largest(content["schema"], definitions, values),
            )


def _events(values: Schema) -> Iterator[Target]:
    for name, event in EVENTS.items():
        schema = event.payload.model_json_schema()
        yield Target(name, "EVENT", [name], largest(schema, schema.get("$defs", {}), values))
    live = {"game_id": values["live_game_id"]}
    yield Target("game:join, still in play", "EVENT", ["game:join"], live)
    brackets = {"padding": [[]] * (MAX_BYTES // 3 - 100)}
    yield Target("the largest event", "EVENT", ["lobby:unwatch"], brackets)
    yield Target("the largest body", "POST", ["/api/practice"], brackets)
    hint = f"/api/puzzles/{values['puzzle_id']}/hint"
    yield Target("a puzzle's first hint", "POST", [hint], {"moves": []})
    yield Target("opening sockets", "CONNECT", [""])


def _files(values: Schema, folder: Path) -> Iterator[Target]:
    for path in (*PAGES, *UNLISTED):
        yield Target(f"GET {path}", "GET", [path.format_map(values)])
    files = [each for each in folder.rglob("*.*") if each.suffix not in (".br", ".gz")]
    files.sort(key=lambda each: -each.stat().st_size)
    paths = [f"/{each.relative_to(folder)}" for each in files]
    for path in paths[:LARGEST_FILES]:
        yield Target(f"GET {path}", "GET", [path])
    yield Target(f"all {len(paths)} files of the client", "GET", paths)


def all_targets(values: Schema, client: Path) -> list[Target]:
    targets = [*_files(values, client), *_events(values), *_routes(values)]
    # Reading comes first. What ends a thing, or sets off long work, comes last.
    return sorted(targets, key=lambda each: (each.method != "GET", each.name.endswith(LAST)))
