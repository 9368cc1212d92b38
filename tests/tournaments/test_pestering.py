"""What one player can send another through a tournament stops at three in a row."""

import pytest

from tests.support.tournaments import inbox, new_organiser, open_night, start_night

pytestmark = pytest.mark.sqlite_only


async def test_three_invitations_in_a_row_however_they_end(steps):
    pest, other = await steps.members()
    whom = {"username": other.username}
    first, second = [await open_night(steps, "swiss", 0, director=pest) for _ in range(2)]
    for _ in range(2):
        for _ in range(2):  # a double click is one invitation
            await first.direct("entrants", whom)
        await first.do(other, "withdraw")
    await second.direct("entrants", whom)
    assert await first.refusal(pest, "entrants", whom) == (429, "rate_limited")
    await second.do(other, "join")
    await first.direct("entrants", whom)


async def test_an_organiser_may_invite_a_player_to_many_tournaments(steps):
    organiser, other = await new_organiser(steps), await steps.member()
    for _ in range(4):
        night = await open_night(steps, "swiss", 0, director=organiser)
        await night.direct("entrants", {"username": other.username})
    assert (await inbox(other))["tournament_invited"]["player"] == organiser.username


async def test_being_ready_again_and_again_is_told_three_times_until_an_hour_has_gone(steps):
    night = await start_night(steps, "round_robin", 2, ends_at=steps.now.wall + 86400)
    pest, other = night.players
    ready = f"matches/{(await night.match_of(pest))['match_id']}/ready"

    async def told():
        await night.do(pest, ready)
        return (await inbox(other))["match_ready"]["id"]

    assert len({await told() for _ in range(5)}) == 3
    assert any((await night.match_of(other))["ready"])
    last = await told()
    await steps.advance(3601)
    assert await told() != last
