import asyncpg
import pytest

from cuttle.db.connect import open_database
from cuttle.games.move_store import store_moves
from cuttle.games.moves import after_move
from cuttle.games.store import load_game
from tests.support.games import challenge


async def new_games(server, database, *clocks):
    ids = [(await challenge(*await server.members(), clock=clock)).id for clock in clocks]
    return await read_back(database, *ids)


async def read_back(database, *ids):
    return await database.read(lambda conn: [load_game(conn, each) for each in ids])


def moved(game, choice=0):
    move = str(game.state.legal_moves()[choice])
    now = game.clock.since + 0.1 if game.clock else game.deadline - 0.1
    return after_move(game, game.to_move, 0, move, now).next_version()


async def test_moves_stored_together_read_back_whole_and_one_of_two_rivals_wins(server):
    async with open_database(server.settings["database_url"]) as database:
        timed, untimed, outdated = await new_games(server, database, "300+5", None, None)
        batch = [moved(timed), moved(untimed, 0), moved(untimed, 1), moved(outdated).next_version()]
        stored = await database.write_one(lambda conn: store_moves(conn, batch))
        assert stored in ([True, True, False, False], [True, False, True, False])
        winner = batch[1] if stored[1] else batch[2]
        expected = [batch[0], winner, outdated]
        assert await read_back(database, timed.id, untimed.id, outdated.id) == expected


@pytest.mark.postgres_only
async def test_a_locked_game_does_not_hold_up_the_moves_of_others(server):
    url = server.settings["database_url"]
    async with open_database(url) as database:
        locked, free = await new_games(server, database, None, None)
        holder = await asyncpg.connect(url)
        await holder.execute(f"BEGIN; SELECT FROM games WHERE id = '{locked.id}' FOR UPDATE")
        stored = await database.write_one(
            lambda conn: store_moves(conn, [moved(locked), moved(free)])
        )
        await holder.close()
        assert stored == [False, True]
