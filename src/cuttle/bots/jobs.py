"""What the server runs in its process pool. Arguments and results can be pickled."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from cuttle.bots.analysis import RatedMove, play_line, rate_moves
from cuttle.bots.certainty import Certainty
from cuttle.bots.decision import Decision
from cuttle.bots.levels import LEVELS
from cuttle.bots.luck import deal_luck, draw_luck
from cuttle.bots.observation import Table, follow
from cuttle.bots.reasons import Reason, purpose_of
from cuttle.bots.review import Mark, Review, Summary, Verdict, accuracy, judge_move, winning_chance
from cuttle.bots.unjudged import Unjudged
from cuttle.bots.world import World
from cuttle.engine import Move
from cuttle.engine.record import GameRecord

_MISTAKES_PER_SEAT = 3
_HINT_EFFORT = 0.15  # someone is waiting, and may ask at every move


@dataclass(frozen=True)
class Judgement:
    ply: int
    chances: tuple[float, ...]  # seat 0's after the move, led by the deal's for the first move
    verdict: Verdict | None
    luck: float  # seat 0's


def think(record: GameRecord, level: int, effort: float, seconds: float) -> str:
    """The move for the seat to move, chosen from what that seat has seen."""
    *_, table = follow(record)
    # Seeded by the system: a generator derived from the game's seed could betray the deal.
    return LEVELS[level](table.observation(), Random(), effort, seconds).text


def hint(record: GameRecord, effort: float, seconds: float) -> tuple[str, Reason]:
    """The strongest level's move and what it is for, from what the seat to move has seen."""
    *_, table = follow(record)
    seen, rng = table.observation(), Random()
    move = LEVELS[max(LEVELS)](seen, rng, effort * _HINT_EFFORT, seconds)
    world = World.guess(seen, rng)
    return move.text, purpose_of(world, move, Certainty(world, rng).wins(move))


def judge(record: GameRecord, start: int, stop: int) -> list[Judgement]:
    """Judge plies start to stop - 1. The answers do not depend on how a game is split up."""
    unjudged, tables = Unjudged.of(record), islice(follow(record), start, None)
    judgements = []
    table = next(tables, None)
    for ply in range(start, min(stop, len(record.moves))):
        assert table is not None
        move = Move.parse(record.moves[ply])
        verdict = None if ply in unjudged else judge_move(table.observation(), move, ply)
        luck = 0.0 if ply < unjudged.inherited else draw_luck(table, move, Random(ply))
        opening = () if ply else (winning_chance(table, Random(0)),)
        table = next(tables)
        chances = (*opening, winning_chance(table, Random(0)))
        judgements.append(Judgement(ply, chances, verdict, luck))
    return judgements


def summarise(record: GameRecord, judgements: Iterable[Judgement]) -> Review:
    ordered = sorted(judgements, key=lambda judgement: judgement.ply)
    if [judgement.ply for judgement in ordered] != list(range(len(record.moves))):
        raise ValueError("A review needs exactly one judgement for each move")
    dealt = next(follow(record))
    luck = sum(judgement.luck for judgement in ordered)
    luck += 0 if Unjudged.of(record).inherited else deal_luck(dealt.state)
    marks: list[Mark] = []
    players: list[Summary] = []
    for seat in (0, 1):
        verdicts = [each.verdict for each in ordered if each.verdict and each.verdict.seat == seat]
        losses = [verdict.loss for verdict in verdicts]
        kept = _worth_showing([verdict.mark for verdict in verdicts if verdict.mark])
        marks += kept
        players.append(
            {
                "decisions": len(losses),
                "accuracy": accuracy(losses),
                "given_away": round(sum(losses), 3),
                "luck": round(-luck if seat else luck, 3),
                "themes": [mark["theme"] for mark in kept],
            }
        )
    chances = [chance for judgement in ordered for chance in judgement.chances]
    return {
        "chances": chances or [winning_chance(dealt, Random(0))],
        "marks": sorted(marks, key=lambda mark: mark["ply"]),
        "players": players,
    }


def _worth_showing(marks: list[Mark]) -> list[Mark]:
    """Every missed win and allowed loss, and the few costliest mistakes."""
    mistakes = [mark for mark in marks if mark["kind"] in ("blunder", "mistake")]
    minor = sorted(mistakes, key=lambda mark: -mark["loss"])[_MISTAKES_PER_SEAT:]
    return [mark for mark in marks if mark not in minor]


def _table_at(record: GameRecord, ply: int) -> Table:
    return next(islice(follow(record), ply, None))


def analyse(record: GameRecord, ply: int) -> list[RatedMove]:
    """Every legal move after `ply` moves, best first. Once the game is decided there are none."""
    table = _table_at(record, ply)
    if table.state.outcome:
        return []
    played = Move.parse(record.moves[ply]) if ply < len(record.moves) else None
    return rate_moves(Decision(table.observation(), ply), played)


def vary(record: GameRecord, ply: int, move: str) -> GameRecord:
    """The game with another move after `ply` moves, and the computer's play for a few turns more.

    Raises ValueError if the move is not legal there.
    """
    line = play_line(_table_at(record, ply), Move.parse(move))
    return replace(record, moves=(*record.moves[:ply], *line))
