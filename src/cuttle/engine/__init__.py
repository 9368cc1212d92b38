"""The rules of Cuttle, in pure Python. docs/engine.md describes what is public."""

from cuttle.engine.board import Outcome
from cuttle.engine.events import Effect, Event, narrate, seen_by
from cuttle.engine.moves import Move
from cuttle.engine.rulesets import RULESETS, Ruleset
from cuttle.engine.state import IllegalMove, State, forced_move, refusals
from cuttle.engine.view import Pending, View

__all__ = [
    "RULESETS",
    "Effect",
    "Event",
    "IllegalMove",
    "Move",
    "Outcome",
    "Pending",
    "Ruleset",
    "State",
    "View",
    "forced_move",
    "narrate",
    "refusals",
    "seen_by",
]
