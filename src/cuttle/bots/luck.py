"""Luck: the winning chance after the cards that came, less the mean over all that could have."""

from functools import cache
from random import Random
from statistics import fmean

from cuttle.bots.network import tuned_network
from cuttle.bots.observation import Table
from cuttle.bots.world import World
from cuttle.engine import RULESETS, Move, State
from cuttle.engine.board import Board, deal
from cuttle.engine.cards import BIT, mask_of
from cuttle.engine.state import board_of

_DEALS = 1000
# Every single card is tried. Two or three at once have too many combinations, and are sampled.
_COMBINATIONS = 100
# A Seven's card may draw more, so the cards that came are tried over several decks beneath them.
_DECKS_BENEATH = 5


def deal_luck(state: State) -> float:
    """Seat 0's luck in a deal. Going first or second is not part of it."""
    return _open_chance(board_of(state)) - _mean_deal(state.rules.id, 1 - state.turn)


@cache
def _mean_deal(rules: str, dealer: int) -> float:
    return fmean(_open_chance(deal(RULESETS[rules], f"luck {n}", dealer)) for n in range(_DEALS))


def draw_luck(table: Table, move: Move, rng: Random) -> float:
    """Seat 0's luck in the cards that this move draws or turns up, if any."""
    before, after = board_of(table.state), board_of(table.state.play(move))
    start = World.around(before, table.observation())
    unknown = [card for card in before.deck if start.hidden[0] & start.hidden[1] & BIT[card]]
    came = [card for card in unknown if card not in after.deck or card in after.shown()]
    if not came:
        return 0.0
    on_top = before.deck[: len(before.deck) - len(unknown)]
    unknown.sort()

    def chance_after(cards: list[int]) -> float:
        rest = [card for card in unknown if card not in cards]
        rng.shuffle(rest)
        world = start.copy()
        world.board.deck = on_top + bytes(cards + rest)
        world.play(move)
        while world.board.phase not in ("turn", "over"):
            world.play(world.instinct(tuned_network()))
        return _open_chance(world.board)

    if len(came) == 1:
        possible = [[card] for card in unknown]
    else:
        possible = [rng.sample(unknown, len(came)) for _ in range(_COMBINATIONS)]
    actual = fmean(chance_after(came) for _ in range(_DECKS_BENEATH))
    return actual - fmean(map(chance_after, possible))


def _open_chance(board: Board) -> float:
    """Seat 0's chance by the evaluation, with both hands known."""
    own, theirs = (tuned_network().chance(board, seat, mask_of(board.deck)) for seat in (0, 1))
    return (own + 1 - theirs) / 2
