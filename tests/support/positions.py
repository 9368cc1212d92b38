"""Short ways to set up and play positions. Cards are written as one string: "2C 9H"."""

from random import Random

import pytest

from cuttle.engine import RULESETS, IllegalMove, Move, State
from cuttle.engine.cards import NAME

every_ruleset = pytest.mark.parametrize("rules", list(RULESETS))


def position(
    rules="cttl",
    hands=("", ""),
    points=("", ""),
    permanents=("", ""),
    deck="6D 6H 6S",
    scrap="",
    **other,
):
    """Seat 0 to play. A pile is written "7C+JD". A deck ending in "..." gets every unused card."""
    piles = [[pile.split("+") for pile in side.split()] for side in points]
    if deck.endswith("..."):
        deck = deck.removesuffix("...")
        used = " ".join([*hands, *points, *permanents, deck, scrap]).replace("+", " ").split()
        deck = " ".join([deck, *(card for card in NAME if card not in used)])
    return State.from_dict(
        {
            "rules": rules,
            "turn": 0,
            "hands": [hand.split() for hand in hands],
            "points": piles,
            "permanents": [side.split() for side in permanents],
            "deck": deck.split(),
            "scrap": scrap.split(),
            **other,
        }
    )


def play(state, *moves):
    for move in moves:
        state = state.play(Move.parse(move))
    return state


def legal(state, start=""):
    return {str(move) for move in state.legal_moves() if str(move).startswith(start)}


def why_not(state, move):
    with pytest.raises(IllegalMove) as refusal:
        play(state, move)
    return str(refusal.value)


def cards(state, place):
    """A place in the notation of `position`: one string, or a pair for the two seats."""
    value = state.to_dict()[place]
    if place == "points":
        return tuple(" ".join("+".join(pile) for pile in side) for side in value)
    if place in ("hands", "permanents"):
        return tuple(" ".join(side) for side in value)
    return " ".join(value)


def random_steps(rules, games):
    """(state, move) for seeded random games. Odd games hoard cards, to reach the deck's end."""
    rng = Random(rules)
    for game in range(games):
        state = State.new(rules, f"game {game}", game // 2 % 2)
        for _ in range(300):
            moves = sorted(state.legal_moves(), key=str)
            if not moves:
                break
            slow = [move for move in moves if move.verb in ("draw", "pass", "oneoff", "counter")]
            move = rng.choice(slow if slow and game % 2 and rng.random() < 0.8 else moves)
            yield state, move
            state = state.play(move)
