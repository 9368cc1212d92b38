import pytest

from tests.support.tournaments import new_organiser, open_night


@pytest.mark.sqlite_only
async def test_entrants_and_the_club_hear_of_a_tournament_from_start_to_end(site, outside, discord):
    night = await open_night(
        site,
        "knockout",
        2,
        director=await new_organiser(site),
        name="Friday @here",
        listed=True,
        starts_at=site.now.wall + 3600,
    )
    winner, loser = night.players
    device = await outside.device(winner)
    for seconds in (3400, 1, 200, 1):
        await site.advance(seconds)
    game_id = (await winner.get("/api/me"))["game_id"]
    assert [(each["title"], each["url"]) for each in device.messages] == [
        ("Friday @here is about to start", f"/tournaments/{night.id}"),
        ("Your match in Friday @here is ready", f"/game/{game_id}"),
    ]

    await night.on_match(loser, "result", {"winner": winner.username})
    for _ in range(2):
        await site.advance(1)
    name = "**Friday @\N{ZERO WIDTH SPACE}here**"
    announced, started, won = (each["content"] for each in discord.messages)
    assert announced.startswith(f"A new tournament is open for entries: {name}. It starts on <t:")
    assert started == f"The tournament {name} has started."
    assert won == f"**{winner.username}** won the tournament {name}."
