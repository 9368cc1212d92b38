"""Moves and their text. Equal moves are one object, so comparing them costs nothing."""

from collections.abc import Callable
from threading import Lock
from typing import NoReturn
from weakref import WeakValueDictionary

from cuttle.engine.cards import NAME, mask_of, parse_card, quote

NO_CARD = -1

# For each verb: the fewest and most cards it names, and an example.
_GRAMMAR = {
    "draw": (0, 0, "draw"),
    "pass": (0, 0, "pass"),
    "points": (1, 1, "points 9H"),
    "scuttle": (2, 2, "scuttle 9H 7C"),
    "permanent": (1, 1, "permanent KS"),
    "jack": (2, 2, "jack JD 7C"),
    "oneoff": (1, 2, "oneoff 2C KS"),
    "counter": (1, 1, "counter 2H"),
    "resolve": (0, 0, "resolve"),
    "take": (1, 1, "take 9H"),
    "discard": (1, 52, "discard 3C 4D"),
}


def _verb(word: str) -> str:
    return word.lower().replace("one-off", "oneoff")


def is_verb(word: str) -> bool:
    return _verb(word) in _GRAMMAR


class Move:
    """One decision. Get one from `Move.parse` or `State.legal_moves`."""

    __slots__ = ("__weakref__", "card", "cards", "mask", "target", "text", "verb")

    verb: str
    cards: tuple[str, ...]  # as the text names them
    text: str
    # The same cards in the engine's own terms: `mask` holds the cards played, not the target.
    card: int
    target: int
    mask: int

    def __init__(self, *_: object) -> None:
        raise TypeError("Make a move with Move.parse(text)")

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a move in any letter case and spacing, or raise ValueError with the reason."""
        if not isinstance(text, str) or not text.strip():
            raise ValueError("A move is text such as 'draw' or 'points 9H'")
        first, *names = text.split()
        verb = _verb(first)
        if verb not in _GRAMMAR:
            raise ValueError(f"{quote(first)} is not a move: use one of {', '.join(_GRAMMAR)}")
        fewest, most, example = _GRAMMAR[verb]
        if not fewest <= len(names) <= most:
            raise ValueError(f"Wrong number of cards for {verb}: write it like '{example}'")
        cards = [parse_card(name) for name in names]
        if len(set(cards)) < len(cards):
            raise ValueError("A move cannot name the same card twice")
        return make_move(verb, *(sorted(cards) if verb == "discard" else cards))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Move.parse({self.text!r})"

    def __reduce__(self) -> tuple[Callable[[str], "Move"], tuple[str]]:
        return Move.parse, (self.text,)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A move cannot be changed")


# Weak, so that parsing strangers' text cannot fill the memory.
_interned: WeakValueDictionary[tuple[str, tuple[int, ...]], Move] = WeakValueDictionary()
_interning = Lock()


def make_move(verb: str, *cards: int) -> Move:
    with _interning:
        move = _interned.get((verb, cards))
        if move is None:
            move = _interned[verb, cards] = _build(verb, cards)
        return move


def _build(verb: str, cards: tuple[int, ...]) -> Move:
    names = tuple(NAME[card] for card in cards)
    played = cards if verb == "discard" else cards[:1]
    fields = {
        "verb": verb,
        "cards": names,
        "text": " ".join((verb, *names)),
        "card": cards[0] if cards else NO_CARD,
        "target": cards[1] if len(cards) > len(played) else NO_CARD,
        "mask": mask_of(played),
    }
    move = object.__new__(Move)
    for name, value in fields.items():
        object.__setattr__(move, name, value)
    return move
