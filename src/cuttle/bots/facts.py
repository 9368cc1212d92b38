"""What a move does to the table, worked out by the engine from only what its player knows."""

from dataclasses import dataclass

from cuttle.bots.world import World
from cuttle.engine import Move
from cuttle.engine.actions import APPLY
from cuttle.engine.board import Board
from cuttle.engine.cards import NINES, SIXES, TWOS, mask_of
from cuttle.engine.legal import RESOLVE, legal_moves
from cuttle.engine.turn import end_action

# The plays that cannot be countered, and the one-offs that can bring a player to their goal.
_PLAIN = ("points", "permanent", "jack")
_WINNING_ONE_OFFS = TWOS | SIXES | NINES


@dataclass(frozen=True, slots=True)
class Side:
    score: int
    goal: int
    permanents: int
    hand_size: int

    @property
    def need(self) -> int:
        return self.goal - self.score


def side_of(board: Board, seat: int) -> Side:
    own = seat == board.turn
    permanents = board.permanents if own else board.their_permanents
    score = board.score if own else board.their_score
    return Side(score, board.goal(permanents), permanents, board.hand_of(seat).bit_count())


def cards_in(moves: list[Move]) -> int:
    return mask_of(move.card for move in moves)


def plain(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.verb in _PLAIN]


class Result:
    """The table once a move has run its course, if nobody counters it.

    The hidden cards in `world` are only a guess, so nothing here may depend on where they lie.
    """

    def __init__(self, world: World, move: Move | None) -> None:
        """With no move, it is as if the player let the decision go by."""
        before, seat = world.board, world.board.to_move
        assert seat is not None
        self._before, self._seat, self._hidden = before, seat, world.hidden[seat]
        self._taken = move.mask if move and move.verb == "take" else 0
        self.board = board = before.copy()
        if move is not None:
            APPLY[move.verb](board, move)
        # Which cards are then taken or discarded makes no difference to the table.
        while board.phase not in ("turn", "seven", "over") and (move or board.phase == "counter"):
            move = RESOLVE if board.phase == "counter" else legal_moves(board)[0]
            APPLY[move.verb](board, move)
        # A Seven may turn up anything.
        self.foreseen = move is None or board.phase != "seven"
        self.winner = board.outcome.winner if board.outcome else None
        self.own, self.other = side_of(board, seat), side_of(board, 1 - seat)

    @property
    def known_theirs(self) -> int:
        """The cards that the opponent is known to hold, unless they choose to discard them."""
        held = self._before.hand_of(1 - self._seat) | self.board.hand_of(1 - self._seat)
        return held & ~self._hidden if self.other.hand_size else 0

    def dangers(self) -> list[Move] | None:
        """The opponent's wins in one move next turn, with any card that they might hold.

        None if that cannot be told: their turn is not next, or a Seven comes first.
        """
        if not self.foreseen or self.board.outcome or self._before.turn != self._seat:
            return None
        if self.other.need <= 0:  # in Classic, where any move then claims the win
            return None
        unknown = self.other.hand_size and self._before.hand_of(1 - self._seat) & self._hidden
        return _wins(self.board, 1 - self._seat, self.known_theirs | (unknown and self._hidden))

    def threats(self) -> list[Move]:
        """The player's own wins next turn that no Two could stop, if the table stays as it is."""
        if not self.foreseen or self.board.outcome:
            return []
        held = self.board.hand_of(self._seat) & (self._before.hand_of(self._seat) | self._taken)
        return plain(_wins(self.board, self._seat, held))

    def captures(self, card: int) -> int:
        """The cards that the opponent might hold which could scuttle or steal this point card."""
        unknown = self._before.hand_of(1 - self._seat) & self._hidden
        if self.board.outcome or not unknown:
            return 0
        board = _at_turn_of(self.board, 1 - self._seat, self._hidden)
        moves = [move for move in legal_moves(board) if move.verb in ("scuttle", "jack")]
        return cards_in([move for move in moves if move.target == card])


def _at_turn_of(board: Board, seat: int, hand: int) -> Board:
    board = board.copy()
    if board.turn != seat:
        board.hand, board.pending = 0, None
        end_action(board)
    board.hand = hand
    return board


def _wins(board: Board, seat: int, hand: int) -> list[Move]:
    start = _at_turn_of(board, seat, hand)
    found = []
    for move in legal_moves(start):
        if move.verb in _PLAIN or (move.verb == "oneoff" and move.mask & _WINNING_ONE_OFFS):
            after = start.copy()
            APPLY[move.verb](after, move)
            if move.verb == "oneoff":
                APPLY["resolve"](after, RESOLVE)
            if after.outcome and after.outcome.winner == seat:
                found.append(move)
    return found
