"""What a process takes from the others, and what only one of them does."""

from unittest.mock import patch

from sqlalchemy import delete, insert, literal, select, update

from cuttle.accounts.tables import users
from cuttle.presence.head_count import COUNTED_ON_THE_SPOT, online_count
from cuttle.presence.tables import connections, processes
from cuttle.runtime.relay import Hint
from tests.support.games import pair, take_seats
from tests.support.history import add_members


async def test_a_hinted_move_is_played_again_with_no_read(steps):
    game = await pair(*await steps.members())
    site, rooms = steps.site, steps.site.rooms
    before = rooms.game(game.id)
    with patch.object(site.relay, "send") as send:
        await game.play("draw")
    stored = rooms.game(game.id)
    hints = [Hint(*call.args, call.kwargs) for call in send.mock_calls if "move" in call.kwargs]

    rooms._rooms[game.id].game = before
    with patch.object(site.database, "read", side_effect=AssertionError):
        await site.receive(hints * 2)
    replayed = rooms.game(game.id)
    assert replayed.state.to_dict() == stored.state.to_dict()
    assert replayed._replace(state=None) == stored._replace(state=None)


async def test_the_newest_living_process_runs_the_queue(steps):
    one, other = await steps.members()
    newer = {"id": "u", "lease_until": steps.now.site + 1000}
    await steps.database.sql(insert(processes).values(newer))
    await steps.tick()
    for player in (one, other):
        await player.ok("queue:join")
    await steps.tick()
    assert (await one.get("/api/me"))["game_id"] is None

    await steps.database.sql(update(processes).filter_by(id="u").values(lease_until=0))
    await steps.tick()
    assert (await (await take_seats(one, other)).state())["rated"]


async def test_a_crowd_is_counted_once_a_second_and_a_few_on_the_spot(steps):
    member = await steps.member()
    await add_members(steps, [f"ray{number}" for number in range(2 * COUNTED_ON_THE_SPOT)])
    crowd = select(users.c.username, literal(steps.site.heartbeat.process_id), users.c.id)
    await steps.database.sql(
        insert(connections).from_select(["id", "process_id", "user_id"], crowd)
    )
    await steps.tick()
    assert (await member.get("/api/lobby"))["online"] == 2 * COUNTED_ON_THE_SPOT + 1

    await steps.database.sql(delete(connections).where(connections.c.id.like("ray%")))
    assert await steps.read(online_count) == 1
