"""What one seat, or a spectator, may see. A view is built up, never cut down from a state."""

from typing import TypedDict

from cuttle.engine.board import Board, Phase
from cuttle.engine.cards import BIT, EIGHTS, NAME, mask_of, names_of
from cuttle.engine.legal import exposed
from cuttle.engine.moves import NO_CARD


class Pending(TypedDict):
    """The one-off in play. It stands if the number of counters is even."""

    card: str
    target: str | None
    counters: list[str]


class View(TypedDict):
    """Lists of two are by seat. A hand that may not be seen is None."""

    hands: list[list[str] | None]
    hand_sizes: list[int]
    points: list[list[list[str]]]
    permanents: list[list[str]]
    deck_size: int
    scrap: list[str]
    frozen: list[str]
    passes: int
    turn: int
    phase: Phase
    scores: list[int]
    goals: list[int]
    protected: list[str]
    pending: Pending | None
    shown: list[str]


def sees_hand(board: Board, seat: int | None, holder: int) -> bool:
    if seat is None or seat == holder:
        return seat == holder
    permanents = board.permanents if seat == board.turn else board.their_permanents
    return bool(permanents & EIGHTS) or (board.rules.empty_deck_opens_hands and not board.deck)


def build_view(board: Board, visible: tuple[bool, bool]) -> View:
    """The public table, and the hands marked visible."""
    hands = board.by_seat(board.hand, board.their_hand)
    points = board.by_seat(board.points, board.their_points)
    permanents = board.by_seat(board.permanents, board.their_permanents)
    return {
        "hands": [names_of(hands[seat]) if visible[seat] else None for seat in (0, 1)],
        "hand_sizes": [hand.bit_count() for hand in hands],
        "points": [_piles(board, side) for side in points],
        "permanents": [names_of(side) for side in permanents],
        "deck_size": len(board.deck),
        "scrap": names_of(board.scrap),
        "frozen": names_of(board.frozen),
        "passes": board.passes,
        "turn": board.turn,
        "phase": board.phase,
        "scores": list(board.by_seat(board.score, board.their_score)),
        "goals": [board.goal(side) for side in permanents],
        "protected": names_of(
            _protected(board, points[0], permanents[0])
            | _protected(board, points[1], permanents[1])
        ),
        "pending": _pending(board),
        "shown": [NAME[card] for card in board.shown()],
    }


def _piles(board: Board, side: int) -> list[list[str]]:
    newest_first = dict.fromkeys(card for card in reversed(board.laid) if side & BIT[card])
    return [
        [NAME[card] for card in (point, *board.jacks_on(point))] for point in reversed(newest_first)
    ]


def _protected(board: Board, points: int, permanents: int) -> int:
    jacks = mask_of(jack for point, jack in board.jacks if points & BIT[point])
    return (points | permanents | jacks) & ~exposed(board, permanents)


def _pending(board: Board) -> Pending | None:
    if board.pending is None:
        return None
    target = board.pending.target
    return {
        "card": NAME[board.pending.card],
        "target": None if target == NO_CARD else NAME[target],
        "counters": [NAME[card] for card in board.counters],
    }
