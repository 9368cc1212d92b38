"""A bot account says what it is everywhere, and stays out of whatever is rated."""

import pytest

from cuttle.games.creation import Terms, create_game
from tests.support.answers import failure, profile
from tests.support.games import challenge, pair
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD
from tests.support.tokens import new_bot, with_token
from tests.support.tournaments import inbox, new_organiser, open_night

NO_BOTS, CANNOT = (403, "no_bots"), (409, "cannot_be_bot")


def converting(player, password=PASSWORD):
    return player, "POST", "/api/me/bot", {"password": password}


async def test_becoming_a_bot_takes_the_password_and_leaves_the_queue(steps):
    owner = await steps.member()
    await owner.ok("queue:join")
    assert await failure(*converting(owner, "not this one")) == (403, "wrong_password")
    assert (await profile(owner))["bot"] is False
    for _ in range(2):
        await owner.post("/api/me/bot", {"password": PASSWORD})
    me = await owner.get("/api/me")
    assert (me["bot"], me["seek"], (await profile(owner))["bot"]) == (True, None, True)
    for caller in (owner, await with_token(steps, owner)):
        assert await caller.refused("queue:join") == "no_bots"


async def test_an_account_with_a_rated_game_begun_played_or_due_cannot_become_one(steps):
    one, other, entrant = await steps.members(3)
    game = await pair(one, other)
    assert await failure(*converting(one)) == CANNOT
    await game.play_out()
    assert await failure(*converting(one)) == CANNOT

    director = await new_organiser(steps)
    night = await open_night(steps, "swiss", [entrant], director=director, rated=True)
    assert await failure(*converting(entrant)) == CANNOT
    await night.do(entrant, "withdraw")
    await entrant.post("/api/me/bot", {"password": PASSWORD})
    assert await night.refusal(entrant, "join") == NO_BOTS


async def test_no_game_of_a_bot_is_rated_however_it_starts(steps):
    bot, person = await new_bot(steps), await steps.member()
    game = await challenge(person, bot, opponent=bot.username, rated=True)
    assert not (await game.play_out())["rematch"]["rated"]
    again = await game.rematch()
    assert not (await again.play_out())["rated"]

    ids = [await steps.user_id(each) for each in (bot, person)]
    assert not (await steps.run(create_game, ids, Terms("queue", "cttl", "queue"))).rated
    assert (await profile(bot))["rated_games"] == 0
    assert (await bot.get("/api/seasons/current"))["standings"] == []


async def test_a_queue_game_that_a_guest_brought_along_does_not_requeue_the_bot(steps):
    bot, guest, absent = await new_bot(steps), await steps.guest(), await steps.guest()
    for each in (guest, absent):
        await each.ok("queue:join")
    game_id = (await guest.event("game:start"))["game_id"]
    await guest.login(bot.username)
    await bot.join(game_id)
    await steps.advance(21)
    await bot.state(game_id, status="over")
    assert (await bot.get("/api/me"))["seek"] is None


@pytest.mark.sqlite_only
async def test_answers_that_name_a_bot_say_that_it_is_one(steps):
    bot, person = await new_bot(steps, "Robo"), await steps.member("Robin")
    assert await person.get("/api/users?search=rob") == {
        "usernames": ["Robin", "Robo"],
        "bots": ["Robo"],
    }
    await person.ok("challenge:create", opponent="Robo", days=3)
    await bot.ok("challenge:create", opponent="Robin", days=3)
    offers = (await person.get("/api/me"))["challenges"]
    assert {(each["host"]["bot"], each["opponent_bot"]) for each in offers} == {
        (True, False),
        (False, True),
    }
    assert [each["player_bot"] for each in (await inbox(person)).values()] == [True]

    players = (await (await challenge(person, bot)).play_out())["players"]
    assert [(each["kind"], each["bot"], each["rating"]) for each in players] == [
        ("member", False, 1500),
        ("member", True, None),
    ]
    await person.post("/api/reports", {"username": "Robo", "reason": "name"})
    moderator = await new_moderator(steps)
    await rule(moderator, bot, "warn")
    for path in ("reports", "log"):
        assert (await moderator.get(f"/api/moderation/{path}"))[0]["subject_bot"] is True
    await bot.post("/api/reports", {"username": "Robin", "reason": "name"})
    reports = await moderator.get("/api/moderation/reports")
    assert [each["reporter_bot"] for each in reports] == [True, False]
    await person.api("PUT", "/api/blocks/Robo")
    assert (await person.get("/api/me/account"))["blocked_bots"] == ["Robo"]


async def test_online_bots_are_listed_with_the_free_ones_first(steps):
    busy, free, hidden = [await new_bot(steps) for _ in range(3)]
    for owner in (busy, free, hidden):
        await with_token(steps, owner)
    await new_bot(steps)  # only its owner's browser is here
    person = await steps.member()
    await hidden.api("PUT", "/api/me/listing", {"listed": False})
    game = await challenge(person, busy)

    async def listed(viewer):
        bots = (await viewer.get("/api/bots"))["bots"]
        return [(each["player"]["username"], each["game_id"]) for each in bots]

    assert await listed(steps.visitor()) == [(free.username, None), (busy.username, game.id)]
    await free.api("PUT", f"/api/blocks/{person.username}")
    assert await listed(person) == await listed(free) == [(busy.username, game.id)]


async def test_a_director_admits_one_bot_or_all_to_an_unrated_tournament(steps):
    invited, other = await new_bot(steps), await new_bot(steps)
    night = await open_night(steps, "swiss", 0, director=await new_organiser(steps))
    assert await night.refusal(invited, "join") == NO_BOTS
    assert not (await night.page(invited))["viewer"]["may_join"]
    await night.direct("entrants", {"username": invited.username})
    await night.do(await with_token(steps, invited), "join")
    assert await night.refusal(other, "join") == NO_BOTS

    plan = {"name": "Friday", "format": "swiss"}
    assert await night.refusal(night.director, "", plan | {"rated": True}, "PUT") == (
        409,
        "setup_excludes_entrants",
    )
    await night.direct("", plan | {"bots": True}, "PUT")
    await night.do(other, "join")
    page = await night.page()
    assert [each["bot"] for each in page["standings"]] == [True, True]
    assert page["bot_names"] == sorted([invited.username, other.username])
    await night.direct("start")
    for sheet in ("results", "matches"):
        assert (
            f",{other.username} (bot)," in (await other.http.get(f"{night.path}/{sheet}.csv")).text
        )


@pytest.mark.sqlite_only
async def test_a_rated_tournament_admits_no_bot(steps):
    bot, director = await new_bot(steps), await new_organiser(steps)
    plan = {"name": "Friday", "format": "swiss", "rated": True, "bots": True}
    assert await failure(director, "POST", "/api/tournaments", plan) == (422, "invalid")
    night = await open_night(steps, "swiss", 0, director=director, rated=True)
    assert await night.refusal(bot, "join") == NO_BOTS
    assert await night.refusal(director, "entrants", {"username": bot.username}) == NO_BOTS
