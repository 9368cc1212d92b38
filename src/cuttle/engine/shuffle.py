"""The shuffle. It is part of the rules: a seed must give the same deal for ever."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import accumulate
from math import factorial
from operator import floordiv, mod

MAX_SEED_LENGTH = 1024


def check_seed(seed: object) -> str:
    if not isinstance(seed, str) or len(seed) > MAX_SEED_LENGTH:
        raise ValueError(f"seed must be text of at most {MAX_SEED_LENGTH} characters")
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise ValueError("seed must be valid Unicode text") from None
    return seed


def shuffled(cards: Iterable[int], seed: str, number: int) -> bytes:
    """Order the cards, top first. `number` is 0 for the deal and counts the reshuffles."""
    first = sha256(f"cuttle:{number}:0:{seed}".encode()).digest()
    second = sha256(f"cuttle:{number}:1:{seed}".encode()).digest()
    left = list(cards)
    # Only this remainder decides the order, and a shorter integer divides faster.
    entropy = int.from_bytes(first + second) % factorial(len(left))
    counts = range(len(left), 0, -1)
    quotients = accumulate(counts, floordiv, initial=entropy)
    return bytes(map(left.pop, map(mod, quotients, counts)))
