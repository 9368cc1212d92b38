"""The director's powers, and nights with real cards."""

import pytest

from tests.support.answers import failure
from tests.support.games import challenge
from tests.support.tournaments import inbox, new_organiser, open_night, start_night

sqlite_only = pytest.mark.sqlite_only
WEEK = 7 * 86400


async def real_night(steps, format, names, *, players=(), **choices):
    night = await open_night(steps, format, list(players), real_cards=True, **choices)
    for name in names:
        await night.direct("entrants", {"name": name})
    await night.direct("start")
    return night


async def open_matches(night):
    return [match for match in (await night.page())["matches"] if match["status"] != "over"]


async def enter(night, match, winner, **more):
    await night.direct(f"matches/{match['match_id']}/result", {"winner": winner, **more})


@sqlite_only
@pytest.mark.parametrize(
    ("choices", "key"),
    [
        ({"format": "arena", "days": 1}, "arena_needs_clock"),
        ({"format": "arena", "real_cards": True}, "arena_needs_clock"),
        ({"format": "arena", "best_of": 3}, "arena_best_of"),
        ({"clock": "60+1", "days": 3}, "one_way_to_play"),
        ({"minutes": 30}, "minutes"),
        ({"format": "knockout", "rounds": 3}, "rounds"),
        ({"ends_at": 4e9}, "ends_at"),
        ({"format": "round_robin", "ends_at": 1000}, "ends_before_start"),
        ({"starts_at": 1000}, "starts_in_past"),
        ({"rated": True, "real_cards": True}, "rated_needs_clock"),
        ({"rated": True, "rules": "classic"}, "rated_rules"),
        ({"weekly": True}, "listed_needs_start"),
    ],
)
async def test_choices_that_do_not_go_together_are_refused_by_name(steps, choices, key):
    organiser = await new_organiser(steps)
    body = {"name": "Friday", "format": "swiss", **choices}
    response = await organiser.http.post("/api/tournaments", json=body)
    assert response.is_client_error
    assert response.json()["error"]["key"] == f"error.invalid.tournament_{key}"


@sqlite_only
async def test_who_may_make_and_direct_what(steps):
    night = await open_night(steps, " Swiss ", 2, name="  Club \n night\u202e ")
    page = await night.page()
    assert (page["name"], page["clock"], page["entrant_count"]) == ("Club night", "300+5", 2)
    for choice in ("rated", "listed", "weekly"):
        body = {"name": "x", "format": "swiss", "starts_at": steps.now.wall + 60, choice: True}
        refusal = await failure(night.director, "POST", "/api/tournaments", body)
        assert refusal == (403, "organisers_only")
    every_field = {
        "name": "x",
        "format": "swiss",
        "text": "x",
        "winner": None,
        "entrant_ids": [1, 2],
    }
    for route in (
        *("POST start", "POST finish", "POST cancel", "PUT /", "PUT seeds", "POST entrants"),
        *("POST entrants/1/check-in", "DELETE entrants/1", "POST notices", "POST rounds/start"),
        *(
            "POST swap",
            "POST matches/m/result",
            "POST matches/m/replay",
            "POST matches/m/more-time",
        ),
    ):
        method, action = route.split()
        refusal = await night.refusal(night.players[0], action, every_field, method)
        assert refusal == (403, "directors_only"), route
    await night.do(await new_organiser(steps), "start")


async def test_before_the_start_a_director_edits_seeds_and_invites(steps):
    night = await open_night(steps, "swiss", [await steps.member(), await steps.guest()])
    member, guest = night.players
    invited, declining, silent = await steps.members(3)
    for each in (invited, declining, silent):
        await night.direct("entrants", {"username": f" {each.username.upper()}"})
    assert (await inbox(invited))["tournament_invited"]["player"] == night.director.username
    assert (await invited.get("/api/me"))["tournaments"][0]["next"] == "invited"
    await night.do(invited, "join")
    await night.do(declining, "withdraw")
    assert await inbox(invited) == await inbox(declining) == {}

    cup = {"name": "Cup", "format": "knockout"}
    refusal = await night.refusal(night.director, "", cup | {"guests": False}, "PUT")
    assert refusal == (409, "setup_excludes_entrants")
    await night.direct("", cup, "PUT")
    await night.direct("seeds", {"entrant_ids": [3, 2]}, "PUT")
    await night.direct("notices", {"text": " Pizza at eight "})
    slots = (await member.get(f"{night.path}/bracket"))["slots"]
    assert [[side["seed"] for side in slot["sides"]] for slot in slots] == [
        [1, None],
        [2, 3],
        [1, None],
    ]
    await night.direct("start")

    page = await night.page(steps.visitor())
    assert [m["players"] for m in page["matches"]] == [
        [invited.username, None],
        [guest.username, member.username],
    ]
    assert [act["kind"] for act in page["acts"]] == [
        "start",
        "notice",
        "seeds",
        "edit",
        *["invite"] * 3,
    ]
    assert page["notices"][0]["text"] == "Pizza at eight"
    assert await night.refusal(night.director, "", cup, "PUT") == (409, "tournament_started")
    assert await night.refusal(silent, "join") == (409, "entries_closed")


@pytest.mark.parametrize("between_games", [False, True])
async def test_a_result_ends_the_matchs_game_unrated_and_a_correction_changes_no_rating(
    steps, between_games
):
    organiser = await new_organiser(steps)
    night = await start_night(steps, "knockout", 2, director=organiser, rated=True, best_of=3)
    one, other = night.players
    game = await night.sit(one)
    if between_games:
        await game.resign(other)
    rating = (await one.get(f"/api/users/{one.username}"))["rating"]
    await night.on_match(one, "result", {"winner": other.username})
    state = await game.state(lambda state: state["series"]["over"])
    assert (state["rated"], state["outcome"]["reason"] == "aborted") == (
        between_games,
        not between_games,
    )
    await steps.advance(60)
    assert [(await each.get("/api/me"))["game_id"] for each in night.players] == [None, None]
    assert (await night.page())["winners"] == [other.username]

    await night.on_match(one, "result", {"winner": one.username})
    page = await night.page()
    assert (page["status"], page["winners"]) == ("over", [one.username])
    assert (page["acts"][0]["kind"], page["acts"][0]["players"][0]) == ("correct", one.username)
    assert (await one.get(f"/api/users/{one.username}"))["rating"] == rating


@sqlite_only
async def test_no_act_of_a_director_touches_a_rated_match_of_their_own(steps):
    director = await new_organiser(steps)
    players = [director, *await steps.members(3)]
    night = await start_night(steps, "knockout", players, director=director, rated=True)
    own = f"matches/{(await night.match_of(director))['match_id']}"
    for method, action in (
        *(("POST", f"{own}/{each}") for each in ("result", "more-time", "replay")),
        ("DELETE", "entrants/4"),
        ("POST", "finish"),
    ):
        refusal = await night.refusal(director, action, {"winner": director.username}, method)
        assert refusal == (403, "own_rated_match"), action
    await night.on_match(players[1], "result", {"winner": players[1].username})


@sqlite_only
async def test_more_time_for_a_missing_or_busy_player(steps):
    night = await open_night(steps, "knockout", 4)
    missing, busy, *_ = night.players
    await challenge(busy, await steps.member())
    await night.direct("start")
    for player in (missing, busy):
        await night.on_match(player, "more-time", {"seconds": 600})
    await steps.advance(700)
    assert [await night.next(each) for each in (missing, busy)] == ["play", "busy"]
    await night.sit(missing)
    action = f"matches/{(await night.match_of(missing))['match_id']}/more-time"
    assert await night.refusal(night.director, action, {}) == (409, "nobody_missing")


async def test_a_forfeited_final_can_be_played_after_all(steps):
    night = await start_night(steps, "knockout", 2)
    top_seed, other = night.players
    await steps.advance(121)
    assert (await night.page())["matches"][0]["winner"] == top_seed.username
    await night.on_match(other, "replay")
    assert (await night.page())["status"] == "running"
    await night.win(other)
    await steps.tick()
    assert (await night.page())["winners"] == [other.username]


@sqlite_only
async def test_finishing_ends_it_as_it_stands(steps):
    night = await start_night(steps, "swiss", 4)
    await night.win(night.players[0])
    game = await night.sit(night.players[1])
    await night.direct("finish")
    assert (await game.state(status="over"))["outcome"]["reason"] == "aborted"
    page = await night.page()
    assert (page["end_reason"], page["winners"]) == ("director", [night.players[0].username])
    assert [match["result"] for match in page["matches"]] == ["played", "unplayed"]


async def test_rounds_started_by_hand_are_shown_first_and_can_be_swapped(steps):
    night = await start_night(steps, "swiss", 5, manual_rounds=True)
    first, *_, last = night.players
    assert ((await night.page())["held"], await night.next(first)) == (True, "director")
    await night.direct("swap", {"entrant_ids": [1, 5]})
    await steps.advance(3600)
    assert (await last.get("/api/me"))["game_id"] is None
    await night.direct("rounds/start")
    assert (await night.match_of(first))["result"] == "bye"
    assert (await night.match_of(last))["status"] == "playing"


async def test_a_night_with_real_cards(steps):
    player = await steps.guest(connect=False)
    night = await real_night(
        steps, "swiss", ["Zoë", "Two  Words", "=1+1"], players=[player], rounds=2
    )
    own, others = await open_matches(night)
    assert (own["table"], others["table"], own["game_ids"]) == (1, 2, [])
    assert (await inbox(player))["match_called"]["params"]["opponent"] == "Two Words"
    await steps.advance(86400)  # nothing is forfeited by waiting

    result = f"matches/{own['match_id']}/result"
    assert await night.refusal(
        player, f"matches/{others['match_id']}/result", {"winner": None}
    ) == (403, "directors_only")
    assert await night.refusal(player, result, {"winner": "Zoë"}) == (422, "invalid")
    await night.do(player, result, {"winner": "two words", "wins": [0, 1]})
    assert await night.refusal(player, result, {"winner": player.username}) == (
        409,
        "result_entered",
    )
    await enter(night, others, None)
    for match in await open_matches(night):
        await enter(night, match, match["players"][0])

    sheet = await player.http.get(f"{night.path}/results.csv")
    header, *rows = sheet.content.decode().split("\r\n")
    assert header == "\ufeffrank,name,points,buchholz,sonneborn_berger,won,lost,drawn,seed,status"
    assert {row.split(",")[1] for row in rows if row} == {
        "Zoë",
        "Two Words",
        "'=1+1",
        player.username,
    }
    assert rows[0].startswith("1,Two Words,2,")
    matches = (await player.http.get(f"{night.path}/matches.csv")).text.split("\r\n")
    assert matches[1] == f"1,1,{player.username},Two Words,Two Words,0,1,played"


@sqlite_only
async def test_correcting_the_first_final_can_call_for_a_second(steps):
    night = await real_night(steps, "double_knockout", ["north", "south"])
    for _ in range(2):
        [final] = await open_matches(night)
        await enter(night, final, "north")
    assert (await night.page())["status"] == "over"
    await enter(night, final, "south")
    [second] = await open_matches(night)
    await enter(night, second, "south")
    assert (await night.page())["winners"] == ["south"]


@sqlite_only
async def test_seven_days_of_waiting_end_a_tournament_or_cancel_it(steps):
    never_began = await open_night(steps, "swiss", 2)
    no_result = await real_night(steps, "knockout", ["north", "south"])
    await steps.advance(WEEK - 1)
    assert [(await n.page())["status"] for n in (never_began, no_result)] == ["open", "running"]
    await steps.advance(2)
    pages = [await night.page() for night in (never_began, no_result)]
    assert [(page["status"], page["end_reason"], page["podium"]) for page in pages] == [
        ("cancelled", "idle", []),
        ("over", "idle", []),
    ]


@sqlite_only
async def test_a_field_has_a_limit_and_long_lists_are_paged(steps):
    night = await real_night(steps, "round_robin", [], ends_at=steps.now.wall + 60)
    assert (await night.page())["status"] == "cancelled"
    night = await open_night(steps, "round_robin", [], real_cards=True, ends_at=steps.now.wall + 60)
    for number in range(50):
        await night.direct("entrants", {"name": f"Table {number}"})
    assert await night.refusal(night.director, "join") == (409, "tournament_full")
    await night.direct("start")
    page, last = await night.page(), await night.director.get(f"{night.path}/matches?page=13")
    assert (len(page["matches"]), page["matches_total"], len(last["matches"])) == (100, 1225, 25)


async def test_a_large_league_shows_the_matches_in_play_and_the_viewers_own_first(steps):
    night = await open_night(steps, "round_robin", 2, real_cards=True, ends_at=steps.now.wall + 60)
    for number in range(16):
        await night.direct("entrants", {"name": f"Table {number}"})
    await night.direct("start")
    last = (await night.director.get(f"{night.path}/matches?page=2"))["matches"][-1]
    await night.direct(f"matches/{last['match_id']}/result", {"winner": last["players"][0]})
    one = night.players[0]
    own = (await night.page(one))["viewer"]["matches"]
    [theirs] = (m for m in own if set(m["players"]) == {each.username for each in night.players})
    for player in night.players:
        await night.do(player, f"matches/{theirs['match_id']}/ready")

    first, second = [await one.get(f"{night.path}/matches?current=true&page={n}") for n in (1, 2)]
    listed = first["matches"] + second["matches"]
    assert len({match["match_id"] for match in listed}) == first["total"] == 153
    assert (listed[0]["match_id"], listed[-1]["match_id"]) == (theirs["match_id"], last["match_id"])
    assert all(one.username in match["players"] for match in listed[:16])


async def test_someone_who_was_removed_enters_no_result(steps):
    night = await start_night(steps, "round_robin", 4, real_cards=True, break_seconds=60)
    gone = night.players[0]
    for player in night.players[:2]:
        await night.on_match(player, "result", {"winner": player.username})
    await night.direct("entrants/1", method="DELETE")
    result = f"matches/{(await night.match_of(gone))['match_id']}/result"
    assert await night.refusal(gone, result, {"winner": gone.username}) == (403, "directors_only")


async def test_players_are_told_of_a_ruling_and_of_the_places_that_a_correction_changes(steps):
    night = await start_night(steps, "knockout", 2)
    one, two = night.players
    for winner, loser in ((one, two), (two, one)):
        await night.on_match(one, "result", {"winner": winner.username})
        for player, result, place in ((winner, "win", 1), (loser, "loss", 2)):
            told = await inbox(player)
            assert told["match_ruled"]["params"]["result"] == result
            assert told["tournament_over"]["params"]["place"] == place


async def test_a_league_tells_of_its_start_and_nobody_wins_it_without_a_match(steps):
    night = await start_night(steps, "round_robin", 2, ends_at=steps.now.wall + 60)
    assert "league_started" in await inbox(night.players[0])
    await night.direct("finish")
    told = await inbox(night.players[0])
    assert (list(told), told["tournament_over"]["params"]["place"]) == (["tournament_over"], None)
