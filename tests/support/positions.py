"""Short ways to set up and play positions. Cards are written as one string: "2C 9H"."""

from random import Random

import pytest

from cuttle.bots.observation import Table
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


def observe(state, *moves):
    """What the seat to move knows after watching these moves."""
    table = Table(state)
    for move in moves:
        table.play(Move.parse(move))
    return table.observation()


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


def disguised(state, seat, rng, remembered=()):
    """The state with another seed, and all that the seat cannot see or remember dealt again."""
    data, view = state.to_dict(), state.view(seat)
    lists = [data["deck"], *(data["hands"][s] for s in (0, 1) if view["hands"][s] is None)]
    placed = {*view["frozen"], *view["shown"], *remembered}
    slots = [(pile, i) for pile in lists for i, card in enumerate(pile) if card not in placed]
    hidden = rng.sample([pile[i] for pile, i in slots], len(slots))
    for (pile, i), card in zip(slots, hidden, strict=True):
        pile[i] = card
    return State.from_dict(data | {"seed": "another"})
