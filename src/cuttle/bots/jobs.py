"""What the server runs in its process pool. Arguments and results can be pickled."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from random import Random

from cuttle.bots.levels import LEVELS
from cuttle.bots.observation import follow
from cuttle.bots.review import Mark, Review, judge_move, winning_chance
from cuttle.engine import Move
from cuttle.engine.record import GameRecord

__all__ = ["Judgement", "Mark", "Review", "judge", "summarise", "think"]

_MISTAKES_PER_SEAT = 3


@dataclass(frozen=True)
class Judgement:
    ply: int
    chances: tuple[float, ...]  # seat 0's after the move, led by the deal's for the first move
    mark: Mark | None


def think(record: GameRecord, level: int, effort: float, seconds: float) -> str:
    """The move for the seat to move, chosen from what that seat has seen."""
    *_, table = follow(record)
    # Seeded by the system: a generator derived from the game's seed could betray the deal.
    return LEVELS[level](table.observation(), Random(), effort, seconds).text


def judge(record: GameRecord, start: int, stop: int) -> list[Judgement]:
    """Judge plies start to stop - 1. The answers do not depend on how a game is split up."""
    tables = islice(follow(record), start, None)
    judgements = []
    table = next(tables, None)
    for ply in range(start, min(stop, len(record.moves))):
        assert table is not None
        mark = judge_move(table.observation(), Move.parse(record.moves[ply]), Random(ply))
        opening = () if ply else (winning_chance(table, Random(0)),)
        table = next(tables)
        judgements.append(Judgement(ply, (*opening, winning_chance(table, Random(0))), mark))
    return judgements


def summarise(record: GameRecord, judgements: Iterable[Judgement]) -> Review:
    """Keep every missed win and allowed loss, and each player's few costliest mistakes."""
    ordered = sorted(judgements, key=lambda judgement: judgement.ply)
    if [judgement.ply for judgement in ordered] != list(range(len(record.moves))):
        raise ValueError("A review needs exactly one judgement for each move")
    found = [judgement.mark for judgement in ordered if judgement.mark]
    mistakes = [mark for mark in found if mark["kind"] in ("blunder", "mistake")]
    mistakes.sort(key=lambda mark: -mark["loss"])
    minor = [
        mark
        for seat in (0, 1)
        for mark in [mark for mark in mistakes if mark["seat"] == seat][_MISTAKES_PER_SEAT:]
    ]
    chances = [chance for judgement in ordered for chance in judgement.chances]
    return {
        "chances": chances or [winning_chance(next(follow(record)), Random(0))],
        "marks": [mark for mark in found if mark not in minor],
    }
