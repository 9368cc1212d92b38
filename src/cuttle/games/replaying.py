"""Playing a game's moves again, straight into JSON. It runs in the process pool too."""

import gzip
from collections.abc import Sequence
from itertools import islice
from typing import Any

import orjson

from cuttle.bots import jobs
from cuttle.engine import Move, State, narrate, refusals, seen_by
from cuttle.engine.record import GameRecord


def narrate_from(
    position: dict[str, Any], moves: Sequence[str], seat: int | None
) -> tuple[dict[str, Any], bytes]:
    """The position after the moves, and their events as a seat saw them, with commas between."""
    state, events = State.from_dict(position), []
    for move in map(Move.parse, moves):
        events.append(seen_by(narrate(state, move), seat))
        state = state.play(move)
    return state.to_dict(), orjson.dumps(events)[1:-1]


def render_replay(record: GameRecord, details: bytes) -> tuple[bytes, bytes]:
    """Every position of a finished game, with both hands open: as JSON, and that in gzip."""
    body = orjson.dumps({"game": orjson.Fragment(details), "frames": _frames(record)})
    return body, gzip.compress(body, 6)


def render_analysis(record: GameRecord, ply: int) -> bytes:
    state = next(islice(record.positions(), ply, None))
    return orjson.dumps({"moves": jobs.analyse(record, ply), "refusals": refusals(state)})


def render_variation(record: GameRecord, ply: int, move: str) -> bytes:
    return orjson.dumps({"frames": _frames(jobs.vary(record, ply, move))[ply + 1 :]})


def _frames(record: GameRecord) -> list[dict[str, Any]]:
    states = list(record.positions())
    events = [None, *map(narrate, states, map(Move.parse, record.moves))]
    return [
        {
            "view": state.open_view(),
            "to_move": state.to_move,
            "exposed": [state.view(1 - seat)["hands"][seat] is not None for seat in (0, 1)],
            "event": event,
        }
        for state, event in zip(states, events, strict=True)
    ]
