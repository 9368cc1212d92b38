"""A board as JSON, and back. Reading trusts nothing: any fault is a ValueError."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from cuttle.engine.actions import PASSES_TO_END
from cuttle.engine.board import Board, Outcome, Phase
from cuttle.engine.cards import (
    ALL_CARDS,
    BIT,
    JACKS,
    NAME,
    ONE_OFF_CARDS,
    PERMANENT_CARDS,
    POINT_CARDS,
    TWOS,
    mask_of,
    parse_card,
    quote,
    score_of,
)
from cuttle.engine.moves import make_move
from cuttle.engine.plausibility import check_plausible
from cuttle.engine.rulesets import find_ruleset
from cuttle.engine.shuffle import check_seed
from cuttle.engine.turn import STALEMATE, end_game
from cuttle.engine.view import build_view

_REQUIRED = ("rules", "turn", "hands", "points", "permanents", "deck", "scrap")
_OPTIONAL = ("frozen", "passes", "seed", "reshuffles", "phase", "pending", "winner")
_MAX_RESHUFFLES = 10**9


def write_position(board: Board) -> dict[str, Any]:
    view = build_view(board, (True, True))
    return {
        "rules": board.rules.id,
        "turn": board.turn,
        "hands": view["hands"],
        "points": view["points"],
        "permanents": view["permanents"],
        "deck": [NAME[card] for card in board.deck],
        "scrap": view["scrap"],
        "frozen": view["frozen"],
        "passes": board.passes,
        "seed": board.seed,
        "reshuffles": board.reshuffles,
        "phase": board.phase,
        "pending": view["pending"],
        "winner": board.outcome.winner if board.outcome else None,
    }


def read_position(position: object) -> Board:
    data = _object(position, "A position", _REQUIRED, _OPTIONAL)
    seed = data.get("seed")
    board = Board(
        find_ruleset(data["rules"]),
        check_seed("" if seed is None else seed),
        whole_number(data["turn"], "turn", 1),
    )
    board.passes = whole_number(data.get("passes", 0), "passes", PASSES_TO_END)
    board.reshuffles = whole_number(data.get("reshuffles", 0), "reshuffles", _MAX_RESHUFFLES)
    places = _Places()
    _read_cards(board, data, places)
    _read_phase(board, data, places)
    check_plausible(board)
    return board


def whole_number(value: object, name: str, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        expected = "0 or 1" if most == 1 else f"a whole number from 0 to {most}"
        raise ValueError(f"{name} must be {expected}")
    return value


class _Places:
    """Reads lists of cards, and refuses a card that it has met before."""

    def __init__(self) -> None:
        self._seen = 0

    def read(self, value: object, name: str, allowed: int = ALL_CARDS) -> list[int]:
        cards = [parse_card(text) for text in _list(value, name)]
        for card in cards:
            if self._seen & BIT[card]:
                raise ValueError(f"{NAME[card]} appears twice")
            if not allowed & BIT[card]:
                raise ValueError(f"{NAME[card]} cannot be in {name}")
            self._seen |= BIT[card]
        return cards


def _read_cards(board: Board, data: Mapping[str, object], places: _Places) -> None:
    hands = [mask_of(places.read(side, "a hand")) for side in _pair(data["hands"], "hands")]
    points = [_read_piles(board, side, places) for side in _pair(data["points"], "points")]
    permanents = [
        mask_of(places.read(side, "permanents", PERMANENT_CARDS))
        for side in _pair(data["permanents"], "permanents")
    ]
    board.hand, board.their_hand = board.by_seat(*hands)
    board.points, board.their_points = board.by_seat(*points)
    board.score, board.their_score = score_of(board.points), score_of(board.their_points)
    board.permanents, board.their_permanents = board.by_seat(*permanents)
    board.deck = bytes(places.read(data["deck"], "deck"))
    board.scrap = mask_of(places.read(data["scrap"], "scrap"))
    board.frozen = mask_of(_Places().read(data.get("frozen", []), "frozen"))
    if board.frozen & ~(board.hand | board.their_hand):
        raise ValueError("A frozen card must be in a hand")


def _read_piles(board: Board, piles: object, places: _Places) -> int:
    side = 0
    for pile in _list(piles, "each seat's points"):
        cards = places.read(pile, "a pile")
        if not cards or not BIT[cards[0]] & POINT_CARDS or mask_of(cards[1:]) & ~JACKS:
            raise ValueError("A pile must be a card from Ace to Ten, then any Jacks on it")
        point, *jacks = cards
        side |= BIT[point]
        board.laid += (point,)
        board.jacks += tuple((point, jack) for jack in jacks)
    return side


def _read_phase(board: Board, data: Mapping[str, Any], places: _Places) -> None:
    phase, winner = data.get("phase", "turn"), data.get("winner")
    if phase not in get_args(Phase):
        raise ValueError(f"phase must be one of {', '.join(get_args(Phase))}")
    board.phase = phase
    if data.get("pending") is not None:
        pending = _object(data["pending"], "pending", ("card",), ("target", "counters"))
        cards = places.read([pending["card"]], "pending", ONE_OFF_CARDS)
        if pending.get("target") is not None:
            cards.append(parse_card(pending["target"]))
        board.pending = make_move("oneoff", *cards)
        board.counters = tuple(places.read(pending.get("counters", []), "counters", TWOS))
    if phase == "four" or (phase == "counter" and len(board.counters) % 2 == 0):
        board.to_move = 1 - board.turn
    if phase == "over":
        won = None if winner is None else Outcome(whole_number(winner, "winner", 1), "goal")
        end_game(board, won or STALEMATE)
    elif winner is not None:
        raise ValueError("Only a finished game has a winner")


def _object(
    value: object, name: str, required: Sequence[str], optional: Sequence[str]
) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"{name} must be an object, not {quote(value)}")
    if missing := [key for key in required if key not in value]:
        raise ValueError(f"{name} needs {', '.join(missing)}")
    for key in value:
        if key not in required and key not in optional:
            raise ValueError(f"{name} has an unknown key, {quote(key)}")
    return value


def _list(value: object, name: str) -> Sequence[object]:
    if not isinstance(value, list | tuple) or len(value) > len(NAME):
        raise ValueError(f"{name} must be a list of at most {len(NAME)} items")
    return value


def _pair(value: object, name: str) -> Sequence[object]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError(f"{name} must be a list of two lists, one for each seat")
    return value
