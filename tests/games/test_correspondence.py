"""Games with days for each decision."""

from datetime import UTC, datetime

import pytest

from cuttle.bots.review import Verdict
from cuttle.games.turns import waiting_count
from tests.support.games import LONG_DEAL, Game, challenge, race_for_points
from tests.support.staging import position

DAY = 86400


async def start(host, guest, days=1, **terms):
    """The id of a game that nobody has joined. The host has seat 0."""
    offer = await host.ok("challenge:create", days=days, **terms)
    return (await guest.ok("challenge:accept", challenge_id=offer["challenge_id"]))["game_id"]


async def mover_first(steps, days=1, **terms):
    """A game's id, the player who must decide, and the other."""
    players = await steps.members()
    game_id = await start(*players, days, **terms)
    if not (await listed(players[0]))["my_turn"]:
        players = players[::-1]
    return game_id, *players


async def listed(player):
    (game,) = (await player.get("/api/me"))["correspondence"]
    return game


async def inbox(player):
    return (await player.get("/api/notifications"))["notifications"]


async def kinds(player):
    return [each["kind"] for each in await inbox(player)]


async def visit(player, game_id, move="draw"):
    """Open the game, make a move, and close it."""
    await player.join(game_id)
    state = await player.move(game_id, move)
    await player.ok("game:leave", game_id=game_id)
    return state


async def staged(steps, start_position):
    players = await steps.members()
    game = Game(await start(*players), players)
    await steps.database.set_position(game.id, start_position)
    for player in players:
        await player.join(game.id)
    return game


async def test_it_is_playing_at_once_with_its_host_away_and_apart_from_live_games(steps):
    host, guest = await steps.members()
    offer = await host.ok("challenge:create", days=3, open=True)
    await host.disconnect()
    await steps.advance(6 * DAY)
    lobby = await guest.get("/api/lobby")
    assert lobby["tables"] == []
    assert [table["days"] for table in lobby["correspondence_tables"]] == [3]

    game_id = (await guest.ok("challenge:accept", challenge_id=offer["challenge_id"]))["game_id"]
    game = await guest.get(f"/api/games/{game_id}")
    assert (game["status"], game["rated"], game["days"]) == ("playing", False, 3)
    me = await guest.get("/api/me")
    assert (me["game_id"], me["game"]) == (None, None)
    assert me["correspondence"][0]["deadline_at"] == pytest.approx(steps.now.wall + 3 * DAY, abs=1)
    assert "game:start" not in [event for event, _ in guest.received]
    assert (await guest.get("/api/lobby"))["games"] == []
    assert await guest.refused("game:claim", game_id=game_id) == "opponent_present"


async def test_an_offer_lasts_seven_days(steps):
    host, guest = await steps.members()
    offer = await host.ok("challenge:create", days=1, opponent=guest.username)
    await steps.advance(7 * DAY + 1)
    ref = {"challenge_id": offer["challenge_id"]}
    assert await guest.refused("challenge:accept", ref) == "challenge_expired"


@pytest.mark.parametrize("terms", [{"days": 2}, {"days": True}, {"days": 1, "clock": "60+0"}])
@pytest.mark.sqlite_only
async def test_other_times_are_refused(steps, terms):
    assert await (await steps.member()).refused("challenge:create", terms) == "invalid"


async def test_live_play_and_correspondence_leave_each_other_alone(steps):
    one, two, three = await steps.members(3)
    await one.ok("challenge:create", days=1, open=True)
    await one.ok("challenge:create", days=1, opponent=two.username)
    await one.ok("challenge:create", open=True)
    await one.ok("queue:join")
    await start(one, three)
    me = await one.get("/api/me")
    assert me["seek"] is not None
    assert len(me["challenges"]) == 3

    live = await challenge(one, two)
    await start(three, one)
    me = await one.get("/api/me")
    assert [each["days"] for each in me["challenges"]] == [1, 1]
    assert (me["game_id"], len(me["correspondence"])) == (live.id, 2)


@pytest.mark.sqlite_only
async def test_fifty_games_are_the_most(steps):
    busy, other, third = await steps.members(3)
    early = await busy.ok("challenge:create", days=1)
    for _ in range(50):
        await start(other, busy)
    assert await busy.refused("challenge:create", days=1) == "too_many"
    assert await third.refused("challenge:accept", challenge_id=early["challenge_id"]) == "too_many"


async def test_the_first_move_has_its_full_time_a_reminder_and_an_ending_told_to_both(steps):
    game_id, mover, other = await mover_first(steps, days=7)
    assert await kinds(mover) == ["your_turn"]
    await steps.advance(5.5 * DAY)
    await steps.outage(30 * DAY)
    assert await kinds(mover) == ["your_turn"]
    await steps.advance(0.2 * DAY)
    assert await kinds(mover) == ["deadline_near"]
    await steps.advance(1.3 * DAY)

    for player, result in ((mover, "loss"), (other, "win")):
        (told,) = await inbox(player)
        assert (told["kind"], told["game_id"], told["read"]) == ("game_over", game_id, False)
        assert told["params"] == {"result": result, "reason": "timeout"}
        assert (await player.get("/api/me"))["correspondence"] == []


async def test_each_move_resets_the_deadline_and_passes_the_turn_on(steps):
    game_id, mover, other = await mover_first(steps)
    await steps.advance(DAY / 2)
    state = await visit(mover, game_id)
    assert state["correspondence"]["ms"] == pytest.approx(DAY * 1000, abs=100)
    assert (await kinds(mover), await kinds(other)) == ([], ["your_turn"])
    assert [(await listed(each))["my_turn"] for each in (mover, other)] == [False, True]
    counts = [await steps.read(waiting_count, await steps.user_id(each)) for each in (mover, other)]
    assert counts == [0, 1]


async def test_coming_and_going_changes_nothing_in_the_game(steps):
    game_id, mover, _ = await mover_first(steps)
    before = await mover.join(game_id)
    await mover.connect()
    assert (await mover.join(game_id))["version"] == before["version"]
    assert "away" not in before


async def test_a_series_deals_its_next_game_and_a_rematch_waits_for_its_answer(steps):
    first_id, loser, winner = await mover_first(steps, best_of=3)
    await winner.disconnect()
    await loser.ok("game:resign", game_id=first_id)
    second_id = (await listed(winner))["game_id"]
    second = await loser.get(f"/api/games/{second_id}")
    assert (second["status"], second["days"], second["series"]["number"]) == ("playing", 1, 2)

    await loser.ok("game:resign", game_id=second_id)
    await loser.ok("game:rematch", game_id=second_id)
    await loser.disconnect()
    await steps.advance(3 * DAY)
    assert (await kinds(winner))[0] == "rematch"
    await (await winner.connect()).ok("game:rematch", game_id=second_id)
    assert (await listed(loser))["game_id"] not in (first_id, second_id)
    assert "rematch" not in await kinds(winner)


async def test_leaving_a_series_deals_no_more(steps):
    game_id, leaver, other = await mover_first(steps, best_of=5)
    await leaver.ok("series:leave", game_id=game_id)
    await steps.advance(1)
    assert (await other.get("/api/me"))["correspondence"] == []
    assert await kinds(other) == ["series_forfeited", "game_over"]


async def test_letting_through_shows_to_nobody_and_covers_one_one_off(steps):
    game = await staged(steps, position(["5S 5H 2C", "2D 9H"], deck="3C 3D 3H 4C 4D 4H 6C"))
    north, south = game.players
    version, heard = (await game.state())["version"], len(north.received)
    await south.ok("game:let_through", game_id=game.id)
    assert len(north.received) == heard
    assert (await north.join(game.id))["version"] == version
    assert [(await listed(each))["let_through"] for each in game.players] == [False, True]

    state = await game.play("oneoff 5S")
    assert [event["move"] for event in state["events"]] == ["oneoff 5S", "resolve"]
    assert not (await listed(south))["let_through"]
    state = await game.play("draw", "oneoff 5H")
    assert (state["to_move"], state["view"]["phase"]) == (1, "counter")


async def test_letting_through_never_answers_a_counter(steps):
    game = await staged(steps, position(["5S 2C", "2D 9H"], deck="3C 3D 3H"))
    await game.players[0].ok("game:let_through", game_id=game.id)
    state = await game.play("oneoff 5S", "counter 2D")
    assert (state["to_move"], state["legal"]) == (0, ["resolve", "counter 2C"])


@pytest.mark.sqlite_only
async def test_a_review_never_marks_an_answer_given_beforehand(steps, monkeypatch):
    def mark_everything(seen, move, ply):
        mark = {"ply": ply, "seat": seen.seat, "kind": "mistake", "loss": 0.2, "theme": "ace"}
        return Verdict(seen.seat, 0.2, {**mark, "played": move.text, "better": "draw"})

    monkeypatch.setattr("cuttle.bots.jobs.judge_move", mark_everything)
    players = await steps.members()
    game = Game(await start(*players), players)
    await steps.database.set_deal(game.id, LONG_DEAL, dealer=1)
    one_off = next(m for m in (await players[0].join(game.id))["legal"] if m.startswith("oneoff"))
    await players[1].join(game.id)
    await players[1].ok("game:let_through", game_id=game.id)
    await game.play(one_off)
    await game.resign(players[0])
    await players[0].post(f"/api/games/{game.id}/review")
    review = (await players[0].get(f"/api/games/{game.id}/review"))["review"]
    assert [mark["ply"] for mark in review["marks"]] == [0]
    export = await players[0].http.get(f"/api/games/{game.id}/export")
    assert "Let-through: 2\n" in export.text


async def test_a_holiday_stops_the_clock_shows_and_returns_the_days_not_begun(steps):
    # The allowance is for a calendar year, which must not end meanwhile.
    await steps.advance_to(datetime(datetime.now(UTC).year + 1, 2, 1, tzinfo=UTC).timestamp())
    game_id, mover, other = await mover_first(steps)
    await steps.advance(DAY / 2)
    assert (await mover.api("PUT", "/api/me/holiday", {"days": 10}))["days_left"] == 11
    await steps.advance(3.5 * DAY)
    state = await other.join(game_id)
    time = state["correspondence"]
    assert time["ms"] == pytest.approx(DAY * 500, abs=100)
    assert time["holiday_ms"][state["to_move"]] == pytest.approx(6.5 * DAY * 1000, abs=100)
    assert await kinds(mover) == ["your_turn"]

    back = await mover.api("PUT", "/api/me/holiday", {"days": 0})
    assert back == {"ends_at": None, "days_left": 17}
    assert (await mover.http.put("/api/me/holiday", json={"days": 18})).status_code == 409
    await steps.advance(DAY / 2 - 60)
    assert await kinds(mover) == ["deadline_near"]
    await steps.advance(120)
    assert await kinds(mover) == ["game_over"]


async def test_a_holiday_covers_games_and_turns_that_begin_during_it(steps):
    host, guest = await steps.members()
    for player in (host, guest):
        await player.api("PUT", "/api/me/holiday", {"days": 5})
    await start(host, guest)
    assert (await listed(host))["deadline_at"] == pytest.approx(steps.now.wall + 6 * DAY, abs=1)


@pytest.mark.sqlite_only
async def test_a_holiday_takes_back_a_reminder_and_gives_another_at_its_end(steps):
    _, mover, _ = await mover_first(steps)
    await steps.advance(0.9 * DAY)
    await mover.api("PUT", "/api/me/holiday", {"days": 3})
    assert [(each["kind"], each["read"]) for each in await inbox(mover)] == [("your_turn", True)]
    await steps.advance(3 * DAY + 1)
    assert await kinds(mover) == ["deadline_near"]


async def test_a_holiday_covers_the_games_that_its_player_brings_from_a_guest(steps):
    member, other = await steps.members()
    guest = await steps.guest()
    game_id = await start(guest, other)
    await member.api("PUT", "/api/me/holiday", {"days": 5})
    await guest.login(member.username)
    stopped = (await other.join(game_id))["correspondence"]["holiday_ms"]
    assert stopped == pytest.approx([5 * DAY * 1000, 0], abs=1000)


async def test_an_offer_is_told_to_an_absent_opponent_for_as_long_as_it_stands(steps):
    game_id, mover, other = await mover_first(steps)
    game = {"game_id": game_id}
    await other.ok("game:draw", game)
    assert await kinds(mover) == ["draw_offer", "your_turn"]
    await other.ok("game:decline", game)
    assert await kinds(mover) == ["your_turn"]
    await other.ok("game:draw", game)
    await other.ok("game:resign", game)
    assert await kinds(mover) == ["game_over"]

    for end_it in (lambda: other.ok("game:decline", game), lambda: steps.advance(7 * DAY + 1)):
        await other.ok("game:rematch", game)
        assert await kinds(mover) == ["rematch", "game_over"]
        await end_it()
        assert await kinds(mover) == ["game_over"]


async def test_the_recap_has_the_moves_since_the_last_visit_and_no_hidden_card(steps):
    game_id, first, second = await mover_first(steps)
    await visit(first, game_id)
    seat = (await visit(second, game_id))["seat"]
    frames = (await first.get(f"/api/games/{game_id}/recap"))["frames"]
    assert [frame["ply"] for frame in frames] == [1, 2]
    assert [frame["view"]["hands"][seat] for frame in frames] == [None, None]
    assert frames[1]["event"]["effects"][0]["cards"] == [None]

    await first.ok("game:seen", game_id=game_id, ply=2)
    assert await first.get(f"/api/games/{game_id}/recap") == {"frames": []}


async def test_an_untimed_game_is_carried_on_once_the_opponent_has_left(steps):
    stayer, leaver, third = await steps.members(3)
    game = await challenge(stayer, leaver)
    await game.play_out(race_for_points, plies=2)
    assert await stayer.refused("game:carry_on", game_id=game.id) == "opponent_present"
    await leaver.disconnect()
    assert (await stayer.state(game.id))["may_carry_on"]

    await stayer.ok("game:carry_on", game_id=game.id, days=3)
    await steps.advance(2 * DAY)
    assert (await listed(leaver))["game_id"] == game.id
    assert await kinds(leaver) in (["your_turn"], ["carried_on"])
    timed = await challenge(stayer, third, clock="300+5")
    await third.disconnect()
    assert await stayer.refused("game:carry_on", game_id=timed.id) == "cannot_carry_on"
