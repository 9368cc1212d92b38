"""Cards as the integers 0 to 51 in card order, and sets of cards as bit masks."""

from collections.abc import Iterable

ACE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING = range(1, 14)

NAME = tuple(rank + suit for rank in "A23456789TJQK" for suit in "CDHS")
RANK = tuple(card // 4 + 1 for card in range(52))
BIT = tuple(1 << card for card in range(52))

ACES, TWOS, THREES, FOURS, FIVES, SIXES, SEVENS, EIGHTS, NINES, TENS, JACKS, QUEENS, KINGS = (
    0b1111 << 4 * index for index in range(13)
)
ALL_CARDS = (1 << 52) - 1
POINT_CARDS = ALL_CARDS & ~(JACKS | QUEENS | KINGS)
PERMANENT_CARDS = EIGHTS | QUEENS | KINGS
ONE_OFF_CARDS = POINT_CARDS & ~(EIGHTS | TENS)

_BY_NAME = {name: card for card, name in enumerate(NAME)}
_BY_NAME |= {"10" + suit: _BY_NAME["T" + suit] for suit in "CDHS"}


def parse_card(text: object) -> int:
    """Read a card such as `9H`, `9h` or `10h`."""
    if isinstance(text, str) and text.isascii() and text.strip().upper() in _BY_NAME:
        return _BY_NAME[text.strip().upper()]
    raise ValueError(f"{quote(text)} is not a card: write a rank then a suit, such as 9H or TS")


def quote(value: object) -> str:
    """Untrusted input, made short and printable for an error message."""
    if isinstance(value, str):
        return repr(value if len(value) <= 30 else value[:30] + "...")
    return "null" if value is None else f"a value of type {type(value).__name__}"


def cards_of(mask: int) -> list[int]:
    """The cards of a set, in card order."""
    cards = []
    while mask:
        card = mask.bit_length() - 1
        cards.append(card)
        mask ^= BIT[card]
    cards.reverse()
    return cards


def mask_of(cards: Iterable[int]) -> int:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def names_of(mask: int) -> list[str]:
    return [NAME[card] for card in cards_of(mask)]


def score_of(mask: int) -> int:
    return sum(RANK[card] for card in cards_of(mask))
