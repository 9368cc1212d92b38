"""Playing a game's moves again, straight into JSON. It runs in the process pool too."""

import gzip
from collections.abc import Sequence
from typing import Any

import orjson

from cuttle.engine import Move, State, narrate, seen_by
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
    states = list(record.positions())
    events = [None, *map(narrate, states, map(Move.parse, record.moves))]
    frames = [
        {
            "view": state.open_view(),
            "to_move": state.to_move,
            "exposed": [state.view(1 - seat)["hands"][seat] is not None for seat in (0, 1)],
            "event": event,
        }
        for state, event in zip(states, events, strict=True)
    ]
    body = orjson.dumps({"game": orjson.Fragment(details), "frames": frames})
    return body, gzip.compress(body, 6)
