"""Wins and losses that are certain on what a player knows: they hold in every guess tried."""

from itertools import chain, islice
from random import Random

from cuttle.bots.search import guesses
from cuttle.bots.world import World
from cuttle.engine import Move
from cuttle.engine.actions import APPLY
from cuttle.engine.board import Board
from cuttle.engine.cards import cards_of
from cuttle.engine.legal import legal_moves

_RANDOM_GUESSES = 150


class Certainty:
    """Answers for one decision. What is truly certain is never missed."""

    def __init__(self, world: World, rng: Random) -> None:
        assert world.board.to_move is not None
        self._seat = seat = world.board.to_move
        self._own_turn = seat == world.board.turn
        # Rotations put each unseen card on the deck, and each run of ranks (all the Twos, all the
        # lowest cards) in the opponent's hand: the extremes that random guesses would miss.
        order = cards_of(world.hidden[seat])
        rotations = (world.redealt(seat, order[at:] + order[:at]) for at in range(len(order)))
        randoms = islice(guesses(world, seat, rng), _RANDOM_GUESSES if order else 1)
        self._boards = [guess.board for guess in chain(rotations, randoms)]

    def wins(self, move: Move) -> bool:
        """Whether the move wins before this turn ends, whatever the opponent holds or does."""
        return all(_forces_win(board, move, self._seat, 1) for board in self._boards)

    def loses(self, move: Move) -> bool:
        """Whether the opponent can then win by the end of their turn, whatever they hold."""
        turns = 2 if self._own_turn else 1
        return all(_forces_win(board, move, 1 - self._seat, turns) for board in self._boards)


def _forces_win(before: Board, move: Move, winner: int, turns: int) -> bool:
    board = before.copy()
    APPLY[move.verb](board, move)
    if board.outcome is not None:
        return board.outcome.winner == winner
    turns -= board.turn != before.turn
    if not turns:
        return False
    results = (_forces_win(board, reply, winner, turns) for reply in legal_moves(board))
    return any(results) if board.to_move == winner else all(results)
