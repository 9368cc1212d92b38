"""Whatever ends a game, the same listeners hear of it."""

import pytest

from cuttle.accounts.users import update_user
from tests.support.moderators import new_moderator


async def back_out(steps, how, player, game_id):
    if how == "suspension":
        path = f"/api/moderation/players/{player.username}/actions"
        await (await new_moderator(steps)).post(path, {"action": "suspend", "note": "Stalling."})
    elif how == "deletion":
        await player.post("/api/me/delete", {"password": player.password})
    else:
        await player.ok(how, game_id=game_id)


@pytest.mark.parametrize("how", ["game:resign", "series:leave", "suspension", "deletion"])
@pytest.mark.parametrize(("seat", "status"), [(0, "used"), (1, "open")])
@pytest.mark.sqlite_only
async def test_a_link_opens_again_unless_its_host_backed_out(steps, how, seat, status):
    host, guest, onlooker = players = await steps.members(3)
    offer = await host.ok("challenge:create", best_of=3)
    game_id = (await guest.ok("challenge:accept", offer))["game_id"]
    await back_out(steps, how, players[seat], game_id)
    assert (await onlooker.get(f"/api/challenges/{offer['challenge_id']}"))["status"] == status


@pytest.mark.parametrize("how", ["game:resign", "suspension", "deletion"])
async def test_whoever_is_left_by_a_queue_game_seeks_again(steps, how):
    leaver, left = await steps.members()
    for player in (leaver, left):
        await player.ok("queue:join")
    await back_out(steps, how, leaver, (await leaver.event("game:start"))["game_id"])
    assert (await left.get("/api/me"))["seek"]["seconds"] >= 60


async def test_a_suspension_shuts_out_a_sign_in_that_still_exists(steps):
    player = await steps.member()
    user_id, until = await steps.user_id(player), steps.now.wall + 60
    await steps.run(update_user, user_id, suspended_until=until)
    await player.event("disconnect")
    assert (await player.http.get("/api/me")).status_code == 401
    assert await (await player.connect()).refused("queue:join") == "signed_out"
