"""Playing from a given position with no account and nothing stored, for the tutorial."""

from collections.abc import Mapping, Sequence
from typing import Any

from cuttle.engine import Move, State, narrate, refusals, seen_by
from cuttle.errors import Invalid
from cuttle.games.game import Outcome

LEARNER = 0


def practise(position: Mapping[str, Any], moves: Sequence[str]) -> dict[str, Any]:
    history = []
    try:
        state = State.from_dict(position)
        for move in map(Move.parse, moves):
            history.append(seen_by(narrate(state, move), LEARNER))
            state = state.play(move)
    except ValueError as error:
        raise Invalid("invalid", detail=str(error)) from None
    deciding = state.to_move == LEARNER
    return {
        "view": state.view(LEARNER),
        "ply": len(moves),
        "to_move": state.to_move,
        "legal": [str(move) for move in state.legal_moves()] if deciding else [],
        "refusals": refusals(state) if deciding else {},
        "history": history,
        "outcome": state.outcome and Outcome(state.outcome.winner, state.outcome.reason),
    }
