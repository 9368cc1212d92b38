"""Why a move is bad or good, as a key and parameters. Its sentence is `reason.KEY`.

Each rule states only what the engine has just shown to be so. The first that applies is given.
"""

from collections.abc import Iterator
from typing import TypedDict

from cuttle.bots.decision import Decision
from cuttle.bots.facts import Result, cards_in, plain, side_of
from cuttle.bots.world import World
from cuttle.engine import Move
from cuttle.engine.cards import (
    ACES,
    EIGHTS,
    FOURS,
    JACKS,
    KINGS,
    NINES,
    QUEENS,
    RANK,
    SEVENS,
    SIXES,
    THREES,
    TWOS,
    names_of,
)
from cuttle.engine.legal import legal_moves

_ATTACKS = ACES | TWOS | FOURS | SIXES | NINES
# The plays after which no card can join the hand this turn.
_FINAL = ("points", "scuttle", "permanent", "jack")
# A point card is called exposed if at least this share of the unseen cards could take it.
_EXPOSED = 1 / 3


class Reason(TypedDict):
    key: str
    params: dict[str, int | list[str]]  # a list is of cards


def _reason(key: str, **params: int | list[str]) -> Reason:
    return {"key": key, "params": params}


def fault_of(decision: Decision, move: Move, better: Move, chances: tuple[float, float]) -> Reason:
    """What is wrong with `move` that is not wrong with `better`. `chances` are theirs, in order."""
    world, twin = decision.world, decision.twin(move)
    played, other = Result(world, move), Result(world, better)
    now = side_of(world.board, decision.seen.seat)
    if decision.winning and twin not in decision.winning:
        return _reason("missed_win", score=now.score, goal=now.goal)
    if played.winner == 1 - decision.seen.seat != other.winner:
        return _reason("gave_game", score=played.other.score, goal=played.other.goal)
    if opening := next(_openings(played, other), None):
        return opening
    if twin in decision.losing and better not in decision.losing:
        return _reason("forced_loss")
    if played.foreseen and (cost := next(_costs(world, move, better, played, other), None)):
        return cost
    worse, best = (round(100 * chance) for chance in chances)
    return _reason("lower_chance", chance=worse, better=best)


def _openings(played: Result, other: Result) -> Iterator[Reason]:
    """The opponent's wins that the better move would have prevented."""
    dangers, left = played.dangers(), other.dangers()
    if dangers is None or left is None:
        return
    opened = [move for move in plain(dangers) if not move.mask & cards_in(left)]
    score, goal = played.other.score, played.other.goal
    if known := cards_in(opened) & played.known_theirs:
        yield _reason("open_to_known", cards=names_of(known)[-1:], score=score, goal=goal)
    if ranks := [RANK[move.card] for move in opened if move.verb == "points"]:
        yield _reason("open_to_points", rank=min(ranks), score=score, goal=goal)
    if cards_in(opened) & KINGS:
        yield _reason("open_to_king", count=score)
    if jacks := [move for move in opened if move.verb == "jack"]:
        yield _reason("open_to_jack", cards=[jacks[-1].cards[1]], score=score, goal=goal)


def _costs(
    world: World, move: Move, better: Move, played: Result, other: Result
) -> Iterator[Reason]:
    board, seat = world.board, world.board.to_move
    assert seat is not None
    own, theirs, hand = side_of(board, seat), side_of(board, 1 - seat), board.hand_of(seat)
    lost, took = own.score - played.own.score, theirs.score - played.other.score
    scrapped = own.permanents & ~played.own.permanents & other.own.permanents
    if move.verb == "resolve":
        if lost > 0 and other.own.score > played.own.score:
            yield _reason("stood_points", count=lost)
        if scrapped:
            yield _reason("stood_permanents", cards=names_of(scrapped))
        if (discards := other.own.hand_size + 1 - played.own.hand_size) > 0 and board.turn != seat:
            yield _reason("stood_discards", count=discards)
    if move.verb == "oneoff":
        if lost > max(took, 0):
            yield _reason("own_points", own=lost, other=max(took, 0))
        if scrapped:
            yield _reason("own_permanents", cards=names_of(scrapped))
        if move.mask & _ATTACKS and played.other == theirs:
            yield _reason("no_effect", cards=[move.cards[0]])
    if move.verb in _FINAL and other.threats() and not played.threats():
        yield _reason("no_threat", score=played.own.score, goal=played.own.goal)
    for key, rank in (("last_two", TWOS), ("last_ace", ACES)):
        if hand & rank and not hand & rank & ~move.mask and hand & rank & ~better.mask:
            yield _reason(key)
    if move.verb == "points" and better.verb != "points":
        yield from _exposure(move, played, world.hidden[seat])
    gain, most = (
        own.need - each.own.need + each.other.need - theirs.need for each in (played, other)
    )
    if other.foreseen and 0 <= gain < most:
        yield _reason("less_ground", count=most, gain=gain) if gain else _reason("idle", count=most)
    if other.foreseen and (spared := played.other.permanents & ~other.other.permanents):
        yield _reason("spared", cards=names_of(spared))
    if move.verb == "scuttle" and RANK[move.card] > RANK[move.target] + 1:
        yield _reason("dear_scuttle", own=RANK[move.card], other=RANK[move.target])


def _exposure(move: Move, played: Result, hidden: int) -> Iterator[Reason]:
    """How a card just played for points could be lost."""
    takers, cards = played.captures(move.card), [move.cards[0]]
    if takers and takers.bit_count() >= _EXPOSED * hidden.bit_count():
        yield _reason("exposed", cards=cards, takers=takers.bit_count(), unseen=hidden.bit_count())
    if takers & JACKS:
        yield _reason("unguarded", cards=cards, count=(takers & JACKS).bit_count())


def purpose_of(world: World, move: Move, certain_win: bool) -> Reason:
    """What a move achieves. What a counter could still stop is worded as its aim."""
    if certain_win:
        return _reason("wins")
    if len(legal_moves(world.board)) == 1:
        return _reason("only_move")
    return next(_purposes(world, move), _reason("best_found"))


def _purposes(world: World, move: Move) -> Iterator[Reason]:
    board, seat = world.board, world.board.to_move
    assert seat is not None
    idle, result = Result(world, None), Result(world, move)
    own, theirs = result.own, result.other
    if result.winner == seat:
        yield _reason("wins_unless_countered")
    if idle.winner == 1 - seat != result.winner:
        yield _reason("saves_game")
    before, after = idle.dangers(), result.dangers()
    if before and after is not None:
        was, left = cards_in(before).bit_count(), cards_in(after).bit_count()
        if not left:
            yield _reason("defends", score=idle.other.score, goal=idle.other.goal)
        if left < was:
            yield _reason("narrows", before=was, after=left)
    if (threats := result.threats()) and move.verb not in ("resolve", "discard", "draw", "pass"):
        yield _reason("threatens", cards=[threats[-1].cards[0]])
    if move.verb == "counter" and board.pending:
        if own.score > idle.own.score and board.turn != seat:
            yield _reason("saves_points", count=own.score - idle.own.score)
        yield _reason("insists" if board.turn == seat else "stops", cards=[board.pending.cards[0]])
    if move.verb == "resolve" and (twos := board.hand_of(seat) & TWOS):
        yield _reason("keeps", cards=names_of(twos))
    if move.verb == "discard" and 0 < (kept := board.hand_of(seat) & ~move.mask).bit_count() < 4:
        yield _reason("keeps", cards=names_of(kept))
    if move.verb == "jack" and own.score > idle.own.score:
        yield _reason("steals", own=own.score, other=theirs.score)
    if result.foreseen and theirs.need > idle.other.need > 0:
        yield _reason("sets_back", count=theirs.need, before=idle.other.need)
    if move.verb == "points":
        yield _reason("scores", score=own.score, goal=own.goal)
    if move.verb == "permanent":
        if move.mask & KINGS:
            yield _reason("lowers_goal", before=idle.own.goal, after=own.goal)
        if move.mask & QUEENS:
            yield _reason("protects")
        if not idle.own.permanents & EIGHTS:
            yield _reason("shows_hand")
    if move.verb == "oneoff":
        yield from _aims(move, idle, result)
    if move.verb == "draw":
        yield _reason("draws", count=own.hand_size)


def _aims(move: Move, idle: Result, result: Result) -> Iterator[Reason]:
    if move.mask & SEVENS:
        yield _reason("turns_up")
    if move.mask & THREES:
        yield _reason("fetches")
    if removed := idle.other.permanents & ~result.other.permanents:
        yield _reason("removes", cards=names_of(removed))
    if (discards := idle.other.hand_size - result.other.hand_size) > 0:
        yield _reason("forces_discards", count=discards)
    if result.own.hand_size > idle.own.hand_size:
        yield _reason("refills", count=result.own.hand_size)
