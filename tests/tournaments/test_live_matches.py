"""Matches played on the site: calling, seating, forfeits and series."""

import pytest

from tests.support.games import challenge
from tests.support.moderators import new_moderator, rule
from tests.support.tournaments import inbox, new_organiser, open_night, start_night

sqlite_only = pytest.mark.sqlite_only


async def test_a_swiss_from_the_link_to_the_podium(steps):
    night = await open_night(
        steps, "swiss", [*await steps.members(3), await steps.guest()], rounds=2
    )
    one, two, three, four = night.players
    spectator = await steps.visitor().connect()
    code = (await night.page(spectator))["code"]
    followed = await spectator.ok("tournament:follow", tournament_id=code.lower())
    await night.direct("start")
    await spectator.event("tournament:changed", lambda push: push["version"] > followed["version"])

    game_id = (await one.event("game:start"))["game_id"]
    me = await one.get("/api/me")
    assert (me["game_id"], me["tournaments"][0]["next"]) == (game_id, "play")
    assert (await inbox(one))["match_called"]["player"] == three.username
    at_table = (await spectator.get(f"/api/games/{game_id}/tournament"))["tournament"]
    assert (at_table["name"], at_table["match"]["round"], at_table["rounds"]) == ("Friday", 1, 2)

    ended = await night.win(one)
    assert (ended["rated_reason"], "rematch" in ended) == ("unrated_tournament", False)
    assert await one.refused("game:rematch", game_id=game_id) == "no_rematch"
    assert (await night.points())[one.username] == 1  # with no loop run since
    assert await night.next(one) == "round"
    await night.win(two)
    await steps.tick()
    await night.win(one)
    await night.win(four)
    await steps.tick()

    page = await night.page(spectator)
    assert (page["status"], page["winners"]) == ("over", [one.username])
    assert [row["username"] for row in page["podium"]] == [e.username for e in (one, two, four)]
    top = page["standings"][0]
    assert (top["points"], top["buchholz"], top["sonneborn_berger"]) == (2, 1, 1)
    card = await spectator.get(f"{night.path}/entrants/{top['entrant_id']}")
    assert [(r["opponent"], r["value"]) for r in card["rounds"]] == [
        (three.username, 0),
        (two.username, 1),
    ]
    assert (await inbox(four))["tournament_over"]["params"]["place"] == 3
    assert (await spectator.get(f"/api/users/{one.username}/places"))["counts"] == [1, 0, 0]
    assert (await one.get("/api/me"))["tournaments"] == []


@sqlite_only
async def test_running_scores_show_points_and_no_hand(steps):
    night = await start_night(steps, "knockout", 2)
    state = await (await night.sit(night.players[0])).play_out(plies=2)
    [score] = (await steps.visitor().get(f"{night.path}/scores"))["scores"]
    assert (score["points"], score["goals"]) == (state["view"]["scores"], [21, 21])
    assert set(score) == {
        *["match_id", "game_id", "status", "points", "goals", "to_move", "seated", "forfeits_at"]
    }


async def test_only_the_online_and_the_checked_in_start(steps):
    night = await open_night(steps, "swiss", 5, rounds=4, starts_at=steps.now.wall + 3600)
    _, early, recent, vouched, away = night.players
    await night.do(early, "check-in")
    await night.direct("entrants/4/check-in")
    await steps.advance(3000)
    assert "tournament_starting" in await inbox(away)
    await night.do(recent, "check-in")
    for player in night.players[1:]:
        await player.disconnect()
    await steps.advance(600)
    assert [await night.next(each) for each in (early, away)] == ["left_out"] * 2
    assert {recent.username, vouched.username} < set(await night.points())
    assert set(await inbox(away)) == {"tournament_left_out"}
    await night.do(away, "join")
    assert (await night.page(away))["viewer"]["standing"]["seed"] == 4


@sqlite_only
async def test_with_fewer_than_two_it_is_cancelled_and_says_why(steps):
    night = await open_night(steps, "arena", 2, starts_at=steps.now.wall + 60)
    await night.players[0].disconnect()
    await steps.advance(60)
    page = await night.page()
    assert (page["status"], page["end_reason"]) == ("cancelled", "too_few")
    assert (await inbox(night.players[0]))["tournament_cancelled"]["params"]["reason"] == "too_few"


@sqlite_only
async def test_an_outage_neither_leaves_anyone_out_nor_forfeits_them(steps):
    night = await open_night(steps, "knockout", 2, starts_at=steps.now.wall + 60)
    for player in night.players:
        await player.disconnect()
    await steps.outage(600)
    for player in night.players:
        await player.connect()
    await steps.advance(30)
    await steps.outage(3600)
    assert [await night.next(each) for each in night.players] == ["play", "play"]


async def test_a_no_show_forfeits_and_is_paused_until_they_play_on(steps):
    night = await start_night(steps, "swiss", 2, break_seconds=60)
    came, missing = night.players
    game_id = (await night.match_of(came))["game_ids"][0]
    await came.join(game_id)
    await came.disconnect()  # someone who came is never the no-show
    await steps.advance(119)
    assert (await night.match_of(came))["status"] == "playing"
    await steps.advance(2)
    match = await night.match_of(came)
    assert (match["winner"], match["forfeit"], match["result"]) == (came.username, True, "no_show")
    assert [await night.next(each) for each in night.players] == ["break", "paused"]
    told = await inbox(missing)
    assert [kind for kind, each in told.items() if each["important"]] == ["match_forfeited"]
    assert told["match_forfeited"]["params"]["paused"]
    assert (await missing.get("/api/me"))["cooldown"] is None
    await night.do(missing, "join")
    await steps.advance(60)
    assert (await night.match_of(missing))["round"] == 2


@sqlite_only
async def test_whoever_misses_the_last_match_is_not_told_that_they_sit_out(steps):
    night = await start_night(steps, "swiss", 2, rounds=1)
    came, missing = night.players
    await came.join((await night.match_of(came))["game_ids"][0])
    await steps.advance(121)
    assert not (await inbox(missing))["match_forfeited"]["params"]["paused"]


@sqlite_only
async def test_a_game_begins_for_someone_who_came_and_stepped_away(steps):
    night = await start_night(steps, "knockout", 2)
    first, second = night.players
    game_id = (await night.match_of(first))["game_ids"][0]
    await first.join(game_id)
    await first.disconnect()
    state = await second.join(game_id)
    assert (state["status"], [each is None for each in state["away"]]) == ("playing", [False, True])


@sqlite_only
async def test_resigning_before_play_blames_only_the_resigner(steps):
    night = await start_night(steps, "round_robin", 4, break_seconds=60)
    resigner, *_, opponent = night.players
    await resigner.ok("game:resign", game_id=(await night.match_of(resigner))["game_ids"][0])
    await steps.tick()
    match = await night.match_of(resigner)
    assert (match["winner"], match["result"]) == (opponent.username, "conceded")
    assert {row["status"] for row in (await night.page())["standings"]} == {"active"}


@pytest.mark.parametrize("comes_back", [True, False])
async def test_a_match_waits_ten_minutes_for_a_player_in_another_game(steps, comes_back):
    night = await open_night(steps, "knockout", 2)
    busy, waiting = night.players
    other_game = await challenge(busy, await steps.member())
    await night.direct("start")
    await steps.advance(599)
    assert await night.next(waiting) == "busy"
    if comes_back:
        await other_game.resign(busy)
    await steps.advance(2)
    await steps.tick()
    match = await night.match_of(busy)
    expected = ("playing", None) if comes_back else ("over", waiting.username)
    assert (match["status"], match["winner"]) == expected


async def test_a_series_goes_on_when_both_are_ready_or_after_thirty_seconds(steps):
    night = await start_night(steps, "knockout", 2, best_of=3)
    one, other = night.players
    first = await night.win(one)
    link = await (await steps.member()).ok("challenge:create")
    assert await one.refused("challenge:accept", link) == "already_playing"
    for player in night.players:
        await player.ok("game:rematch", game_id=first["game_id"])
    second = await night.win(other)
    assert second["dealer"] != first["dealer"]
    await steps.advance(29)
    assert len((await night.match_of(one))["game_ids"]) == 2
    await steps.advance(2)
    await night.win(other)
    match = await night.match_of(one)
    assert (match["wins"], match["winner"], match["forfeit"]) == ([1, 2], other.username, False)
    await one.ok("challenge:accept", link)


@sqlite_only
@pytest.mark.parametrize("how", ["leaves", "withdraws", "misses_the_seat"])
async def test_the_leader_can_still_forfeit_between_games(steps, how):
    night = await start_night(steps, "knockout", 2, best_of=3)
    leader, other = night.players
    first = await night.win(leader)
    if how == "leaves":
        await leader.ok("series:leave", game_id=first["game_id"])
    elif how == "withdraws":
        await night.do(leader, "withdraw")
    else:
        await steps.advance(31)
        await other.join((await night.match_of(other))["game_ids"][-1])
        await steps.advance(121)
    await steps.tick()
    match = await night.match_of(other)
    assert (match["winner"], match["forfeit"]) == (other.username, True)
    for player in night.players:
        await player.ok("bot:start", level=1)  # their seats are free


@sqlite_only
@pytest.mark.parametrize(("format", "games"), [("swiss", 1), ("knockout", 3)])
async def test_a_drawn_game_is_played_again_unless_the_match_can_be_drawn(steps, format, games):
    night = await start_night(steps, format, 2, break_seconds=600)
    for _ in range(games):
        game = await night.sit(night.players[0])
        for player in night.players:
            await player.ok("game:draw", game_id=game.id)
        await steps.advance(31)
    match = await night.match_of(night.players[0])
    winner = night.players[0].username if format == "knockout" else None
    assert (match["status"], len(match["game_ids"]), match["winner"]) == ("over", games, winner)


@pytest.mark.settings(rated_pairings=1)
async def test_a_rated_tournament_rates_a_pairs_games_up_to_the_cap(steps):
    organiser = await new_organiser(steps)
    night = await open_night(steps, "swiss", 2, director=organiser, rated=True, best_of=3)
    assert await night.refusal(await steps.guest(), "join") == (403, "members_only")
    await night.direct("start")
    reasons = []
    for _ in range(3):
        ended = await night.win(night.players[0])
        reasons.append((ended["rated_reason"], "rating_changes" in ended))
        await steps.advance(31)
    assert reasons == [("tournament", True), ("pair_cap", False), ("pair_cap", False)]

    second = await open_night(steps, "knockout", night.players[::-1])
    assert list(await second.points()) == [each.username for each in night.players]  # by rating


@pytest.mark.parametrize("how", ["withdraw", "remove", "suspend", "delete"])
async def test_leaving_forfeits_the_match_in_hand_and_all_later_ones(steps, how):
    night = await start_night(steps, "round_robin", 4)
    leaver, two, three, four = night.players
    await night.win(leaver)
    await night.win(two)
    await steps.tick()
    game = await night.sit(leaver)
    if how == "withdraw":
        await night.do(leaver, "withdraw")
    elif how == "remove":
        await night.direct("entrants/1", method="DELETE")
        assert await night.refusal(leaver, "join") == (403, "removed_from_tournament")
    elif how == "suspend":
        await rule(await new_moderator(steps), leaver, "suspend")
    else:
        await leaver.post("/api/me/delete", {"password": leaver.password})
    ending = (await two.state(game.id, status="over"))["outcome"]["reason"]
    assert ending == ("aborted" if how == "remove" else "resignation")
    await night.win(three)
    await steps.tick()
    await night.win(four)
    await steps.tick()
    page = await night.page()
    theirs = [match for match in page["matches"] if 1 in match["entrant_ids"]]
    assert (page["status"], [m["result"] for m in theirs]) == (
        "over",
        ["played", "conceded", "absent"],
    )
    assert (leaver.username in str(page)) == (how != "delete")


async def test_an_arena_pairs_whoever_is_free_until_its_time_is_up(steps):
    night = await start_night(steps, "arena", 2, minutes=2)
    one, two = night.players
    await night.win(one)
    await night.do(one, "pause")
    night.players.append(late := await steps.guest())
    await night.do(late, "join")
    unfinished = await night.sit(late)
    await steps.advance(120)
    assert (await night.page())["status"] == "over"
    assert (await unfinished.resign(two))["outcome"]["reason"] == "resignation"
    await steps.tick()
    assert list((await night.points()).items()) == [
        (one.username, 2),
        (late.username, 0),
        (two.username, 0),
    ]


@sqlite_only
async def test_a_result_ends_a_game_that_outlasted_its_arena(steps):
    night = await start_night(steps, "arena", 2, minutes=2)
    one, _ = night.players
    unfinished = await night.sit(one)
    await steps.advance(120)
    assert (await one.get("/api/me"))["game_id"] == unfinished.id
    await night.on_match(one, "result", {"winner": one.username})
    assert (await one.get("/api/me"))["game_id"] is None
    assert (await night.points())[one.username] == 2


@sqlite_only
async def test_an_entrant_is_kept_from_the_queue_only_when_due(steps):
    night = await open_night(steps, "swiss", 2, starts_at=steps.now.wall + 400, break_seconds=600)
    one, _ = night.players
    await one.ok("queue:join")
    await steps.advance(101)
    assert (await one.get("/api/me"))["seek"] is None
    assert "tournament_due" in await inbox(one)
    assert await one.refused("queue:join") == "in_tournament"
    await steps.advance(300)
    await night.win(one)
    await steps.tick()
    await one.ok("queue:join")


@sqlite_only
async def test_blocks_do_not_affect_pairing(steps):
    night = await open_night(steps, "knockout", 2)
    one, other = night.players
    await one.api("PUT", f"/api/blocks/{other.username}")
    await night.direct("start")
    game = await night.sit(one)
    assert await other.refused("game:phrase", game_id=game.id, phrase="hello") == "blocked"


async def test_a_league_match_begins_when_both_are_ready_and_there(steps):
    night = await open_night(steps, "round_robin", 2, ends_at=steps.now.wall + 86400)
    one, other = night.players
    await other.disconnect()
    await night.direct("start")
    ready = f"matches/{(await night.match_of(one))['match_id']}/ready"
    await night.do(one, ready)
    assert (await inbox(other))["match_ready"]["player"] == one.username
    await steps.advance(3600)
    await other.connect()
    await night.do(other, ready)  # an hour-old word calls nobody
    assert (await night.match_of(one))["ready"] == [False, True]
    await night.do(one, ready)
    await night.win(one)
    await steps.tick()
    assert (await night.page())["winners"] == [one.username]


async def test_with_days_matches_are_played_by_correspondence(steps):
    night = await open_night(steps, "knockout", 2, days=3, best_of=3)
    for player in night.players:
        await player.disconnect()
    await night.direct("start")
    me = await night.players[0].get("/api/me")
    assert (me["game_id"], len(me["correspondence"])) == (None, 1)
    await steps.advance(3 * 86400 + 1)
    match = await night.match_of(night.players[0])
    assert (sum(match["wins"]), len(match["game_ids"]), match["status"]) == (1, 2, "playing")
    for _ in range(2):
        await steps.advance(3 * 86400 + 1)
    assert (await night.page())["status"] == "over"


@sqlite_only
async def test_a_drawn_match_is_not_told_as_a_series_that_lapsed(steps):
    night = await start_night(steps, "swiss", 2, break_seconds=600)
    away, other = night.players
    game = await night.sit(away)
    await away.ok("game:draw", game_id=game.id)
    await away.disconnect()
    await other.ok("game:draw", game_id=game.id)
    await steps.tick()
    assert set(await inbox(away)) == {"game_over"}
