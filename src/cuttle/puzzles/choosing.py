"""Which puzzle a player is given next."""

import random
from heapq import nsmallest

from sqlalchemy import select

from cuttle.accounts.users import lock_actor
from cuttle.db.schema import upsert
from cuttle.db.transaction import Transaction
from cuttle.puzzles.collection import Puzzle, all_puzzles, puzzles_on
from cuttle.puzzles.progress import rating_of
from cuttle.puzzles.tables import next_puzzles, puzzle_attempts
from cuttle.puzzles.themes import Theme

# A little below the player's rating, so that they solve more than they fail.
EASIER_BY = 100
# Among this many, so that two players of one rating do not get the same run of puzzles.
NEAREST = 25


def any_puzzle(theme: Theme | None) -> Puzzle:
    return random.choice(puzzles_on(theme))


def next_puzzle(tx: Transaction, user_id: int, theme: Theme | None) -> Puzzle:
    """The same one until it has a result. Once all have, they come round again at random."""
    lock_actor(tx, user_id)
    conn, key = tx.conn, {"user_id": user_id, "theme": theme or ""}
    met = set(conn.scalars(select(puzzle_attempts.c.puzzle_id).filter_by(user_id=user_id)))
    waiting = conn.scalar(select(next_puzzles.c.puzzle_id).filter_by(**key))
    if waiting is not None and waiting not in met:
        return all_puzzles()[waiting]
    unmet = [each for each in puzzles_on(theme) if each.puzzle_id not in met]
    if not unmet:
        return any_puzzle(theme)
    aim = rating_of(conn, user_id, tx.now.wall).rating - EASIER_BY
    puzzle = random.choice(nsmallest(NEAREST, unmet, key=lambda each: abs(each.rating - aim)))
    chosen = {"puzzle_id": puzzle.puzzle_id}
    storing = upsert(conn, next_puzzles).values(key | chosen)
    conn.execute(storing.on_conflict_do_update(index_elements=list(key), set_=chosen))
    return puzzle
