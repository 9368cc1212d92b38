"""What the server runs in its process pool. Arguments and results can be pickled."""

from random import Random

from cuttle.bots.baselines import heuristic_bot
from cuttle.bots.observation import follow
from cuttle.engine.record import GameRecord


def think(record: GameRecord, level: int, effort: float, seconds: float) -> str:
    """The move for the seat to move, chosen from what that seat has seen."""
    *_, table = follow(record)
    return str(heuristic_bot(table.observation(), Random()))
