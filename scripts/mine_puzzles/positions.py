"""Positions from seeded self-play. It rests on the shuffle and the rules of thumb, both frozen."""

from collections.abc import Iterator
from random import Random

from cuttle.engine import State
from cuttle.engine.board import Board
from cuttle.engine.cards import NAME, RANK, cards_of, mask_of
from cuttle.engine.legal import DRAW, legal_moves
from cuttle.engine.state import board_of
from cuttle.puzzles.obvious import merits
from cuttle.puzzles.solver import SOLVER, play

# The rules of thumb alone empty their hands early, which leaves nothing to think about.
DRAWS, WHIMS = 0.3, 0.1
MOST_MOVES = 120
# With this many cards left, no puzzle reaches a reshuffle.
LEAST_DECK = 10

# Some ideas need cards that are seldom held together, so a table is also tried with new hands.
# These are the ranks that the solver and the opponent are then sure to hold.
ANY_TABLE = [("Q", "J"), ("Q", "J"), ("Q", "J"), ("A", ""), ("A2", "2"), ("6", ""), ("9", "")]
ANY_TABLE_SHARE = 0.3
STOLEN_WIN = [(one + other, "2") for one in "269" for other in "23469QKJ"] + [("6", "")] * 4


def positions(seed: str, game: int) -> Iterator[Board]:
    """Each with the solver to move, and the deck in card order."""
    rng = Random(f"{seed} {game} hands")
    for played in _turns(seed, game):
        board = played.copy()
        board.turn = board.to_move = SOLVER
        board.deck = bytes(sorted(board.deck))
        yield board
        if _win_is_stolen(board):
            yield from (_dealt_again(board, ranks, rng) for ranks in STOLEN_WIN)
        elif rng.random() < ANY_TABLE_SHARE:
            yield _dealt_again(board, rng.choice(ANY_TABLE), rng)


def _turns(seed: str, game: int) -> Iterator[Board]:
    """The start of each turn of one game, while there are points on the table."""
    rng = Random(f"{seed} {game}")
    board = board_of(State.new("cttl", f"{seed}-{game}", dealer=1))
    for _ in range(MOST_MOVES):
        if board.outcome is not None or len(board.deck) < LEAST_DECK:
            return
        if board.phase == "turn" and board.score + board.their_score:
            yield board
        legal, roll = sorted(legal_moves(board), key=str), rng.random()
        if len(legal) == 1 or roll < WHIMS:
            move = rng.choice(legal)
        elif roll < WHIMS + DRAWS and DRAW in legal:
            move = DRAW
        else:
            move = max(legal, key=merits(board).__getitem__)
        board = play(board, move)


def _win_is_stolen(board: Board) -> bool:
    """Whether the solver would win by getting one pile back from under a Jack."""
    need = board.goal(board.permanents) - board.score
    return any(board.their_points >> card & 1 and RANK[card] >= need for card, _ in board.jacks)


def _dealt_again(board: Board, ranks: tuple[str, str], rng: Random) -> Board:
    cards = [*cards_of(board.hand | board.their_hand), *board.deck]
    rng.shuffle(cards)
    hands = []
    for wanted, size in zip(ranks, (rng.randint(3, 5), rng.randint(2, 3)), strict=True):
        hand = []
        for rank in wanted:
            hand += [each for each in cards if NAME[each][0] == rank and each not in hand][:1]
        hand += [each for each in cards if each not in hand][: size - len(hand)]
        cards = [each for each in cards if each not in hand]
        hands.append(mask_of(hand))
    dealt = board.copy()
    dealt.hand, dealt.their_hand = hands
    dealt.deck, dealt.frozen = bytes(sorted(cards)), 0
    return dealt
