import pytest

from tests.support.answers import failure, profile
from tests.support.games import challenge, pair, take_seats
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD, new_name


async def test_a_report_reaches_the_moderators_with_its_game_and_the_results_by_opponent(steps):
    moderator = await new_moderator(steps)
    victim, cheat = await steps.members()
    game = await pair(victim, cheat)
    await game.resign(victim)
    words = "<script>alert(1)</script>'; --"
    report = {
        "username": cheat.username,
        "reason": "cheating",
        "details": words,
        "game_id": game.id,
    }
    await victim.post("/api/reports", report)
    elsewhere = {**report, "username": moderator.username}
    assert await failure(victim, "POST", "/api/reports", elsewhere) == (422, "not_their_game")

    newest = (await moderator.get("/api/moderation/reports"))[0]
    assert (newest["reporter"], newest["details"]) == (victim.username, words)
    assert newest["game"]["game_id"] == game.id
    dossier = await moderator.get(f"/api/moderation/players/{cheat.username}")
    assert dossier["opponents"] == [
        {"username": victim.username, "wins": 1, "losses": 0, "draws": 0}
    ]

    await moderator.post(f"/api/moderation/reports/{newest['id']}/close")
    assert (await moderator.get("/api/moderation/reports?closed=true"))[0]["id"] == newest["id"]


async def test_a_warning_reaches_the_open_page_and_is_logged(steps):
    moderator, player = await new_moderator(steps), await steps.member()
    await rule(moderator, player, "warn", "Please resign lost games.")
    await player.event("me:changed")
    (notice,) = (await player.get("/api/me"))["notices"]
    assert (notice["action"], notice["note"]) == ("warn", "Please resign lost games.")
    assert moderator.username not in str(notice)

    await moderator.post(f"/api/me/notices/{notice['id']}/read")
    assert (await player.get("/api/me"))["notices"] == [notice]
    await player.post(f"/api/me/notices/{notice['id']}/read")
    assert (await player.get("/api/me"))["notices"] == []
    entry = (await moderator.get("/api/moderation/log"))[0]
    assert (entry["moderator"], entry["subject"]) == (moderator.username, player.username)


async def test_a_rename_shows_at_the_table_and_the_old_name_still_signs_in(steps):
    moderator = await new_moderator(steps)
    game = await challenge(*await steps.members())
    player, name = game.players[0], new_name()
    original = player.username
    player.username = (await rule(moderator, player, "rename"))["username"]
    assert await rule(moderator, player, "rename", new_name=name) == {"username": name}
    await game.state(lambda state: state["players"][0]["username"] == name)
    assert await failure(moderator, "GET", f"/api/users/{player.username}") == (404, "not_found")
    retake = {"username": original, "password": PASSWORD}
    assert await failure(moderator, "POST", "/api/auth/register", retake) == (409, "username_taken")
    for former in (original, player.username):
        again = await steps.visitor().login(former)
        assert (await again.get("/api/me"))["username"] == name


async def test_a_suspension_ends_the_game_closes_sockets_and_bars_signing_in(server):
    moderator = await new_moderator(server)
    game = await pair(*await server.members())
    player, opponent = game.players
    await rule(moderator, player, "suspend", "Arranged results.", days=3)
    await player.event("disconnect")
    await opponent.state(game.id, outcome={"winner": 1, "reason": "resignation"})

    body = {"username": player.username, "password": PASSWORD}
    error = (await player.http.post("/api/auth/login", json=body)).json()["error"]
    assert error["code"] == "suspended"
    assert error["message"].endswith("3 days: Arranged results.")
    assert (
        await opponent.refused("challenge:create", opponent=player.username)
        == "opponent_unavailable"
    )
    await rule(moderator, player, "unsuspend")
    await player.login(player.username)


async def test_victims_get_back_what_they_lost_on_balance_once(steps):
    moderator = await new_moderator(steps)
    victim, cheat = await steps.members()
    game = await pair(victim, cheat)
    for loser in (victim, victim, cheat, victim):
        await game.resign(loser)
        game = await game.rematch()
    lost = 1500 - (await profile(victim))["rating"]
    assert lost > 50
    for _ in range(2):
        await rule(moderator, cheat, "refund")
        assert (await profile(victim))["rating"] == pytest.approx(1500)
    notices = (await victim.get("/api/me"))["notices"]
    assert [(each["action"], each["detail"]) for each in notices] == [("refunded", f"{lost:.0f}")]


async def test_a_refund_sets_no_new_peak_and_skips_whoever_came_out_ahead(steps):
    moderator = await new_moderator(steps)
    victim, cheat, winner = await steps.members(3)
    await (await pair(victim, cheat)).resign(victim)
    await steps.database.sql(
        "UPDATE ratings SET rating = 1590, peak = 1600 "
        "WHERE user_id = (SELECT id FROM users WHERE username = :name)",
        name=victim.username,
    )
    await cheat.ok("queue:join")
    await steps.advance(30)  # the queue's range of ratings widens
    await (await pair(cheat, winner)).resign(cheat)
    before = (await profile(winner))["rating"]
    await rule(moderator, cheat, "refund")
    assert [(await profile(each))["rating"] for each in (victim, winner)] == [1600, before]

    await steps.database.sql("UPDATE ratings SET rating = 1400 WHERE rating = 1600")
    await rule(moderator, cheat, "refund")
    assert (await profile(victim))["rating"] == 1400


async def test_a_report_outlasts_its_reporter_and_is_not_closed_by_its_subject(steps):
    moderator, reporter = await new_moderator(steps), await steps.member()
    report = {"username": moderator.username, "reason": "other", "details": "Rude."}
    await reporter.post("/api/reports", report)
    await reporter.post("/api/me/delete", {"password": PASSWORD})
    colleague = await new_moderator(steps)
    kept = (await colleague.get("/api/moderation/reports"))[0]
    assert (kept["details"], kept["reporter"][:7]) == ("Rude.", "Deleted")
    closing = f"/api/moderation/reports/{kept['id']}/close"
    assert await failure(moderator, "POST", closing) == (403, "own_report")
    assert (await colleague.get("/api/moderation/reports"))[0] == kept


async def test_an_unlisted_player_stays_off_the_leaderboard_as_they_play_on(steps):
    moderator = await new_moderator(steps)
    game = await pair(*await steps.members())
    player = game.players[0]
    await game.resign(player)
    await steps.database.sql(
        "UPDATE ratings SET rd = 60, wins = 30 "
        "WHERE user_id = (SELECT id FROM users WHERE username = :name)",
        name=player.username,
    )
    await rule(moderator, player, "unlist")
    await (await game.rematch()).resign(player)
    board = await player.get(f"/api/leaderboard?search={player.username}")
    assert (board["players"], board["rising"], board["me"]["rank"]) == ([], [], None)
    await rule(moderator, player, "relist")
    assert (await profile(player))["rank"] is not None


async def test_a_block_stops_challenges_requests_phrases_and_rematches(steps):
    game = await challenge(*await steps.members())
    blocker, pest = game.players
    await pest.api("PUT", f"/api/friends/{blocker.username}")
    await blocker.api("PUT", f"/api/blocks/{pest.username}")
    assert (await blocker.get("/api/me"))["friend_requests"] == 0
    assert await pest.refused("game:phrase", game_id=game.id, phrase="oops") == "blocked"
    await game.resign(pest)
    assert await pest.refused("game:rematch", game_id=game.id) == "blocked"
    assert await pest.refused("challenge:create", opponent=blocker.username) == "blocked"
    assert await pest.refused("challenge:accept", await blocker.ok("challenge:create")) == "blocked"
    assert await failure(pest, "PUT", f"/api/friends/{blocker.username}") == (403, "blocked")
    await blocker.api("DELETE", f"/api/blocks/{pest.username}")
    await pest.ok("game:rematch", game_id=game.id)


async def test_a_rematch_offer_is_shown_only_while_it_can_be_accepted(steps):
    game = await challenge(*await steps.members())
    me, rival = game.players
    await game.resign(rival)
    await rival.ok("game:rematch", game_id=game.id)
    await me.api("PUT", f"/api/blocks/{rival.username}")
    assert (await me.get("/api/me"))["offer"] is None
    await me.api("DELETE", f"/api/blocks/{rival.username}")
    assert (await me.get("/api/me"))["offer"]["game"]["game_id"] == game.id
    await challenge(rival, await steps.guest())
    assert (await me.get("/api/me"))["offer"] is None


async def test_only_the_five_newest_blocks_keep_players_apart_in_the_queue(steps):
    blocker, oldest, newest = [await steps.guest() for _ in range(3)]
    others = [await steps.guest(connect=False) for _ in range(4)]
    for blocked in (oldest, *others, newest):
        await blocker.api("PUT", f"/api/blocks/{blocked.username}")
    for player in (blocker, newest, oldest):
        await player.ok("queue:join")
    await take_seats(blocker, oldest)


async def test_deleting_the_account_does_not_keep_victims_from_their_refund(steps):
    moderator = await new_moderator(steps)
    victim, cheat = await steps.members()
    await (await pair(victim, cheat)).resign(victim)
    report = {"username": cheat.username, "reason": "cheating", "details": cheat.username}
    await victim.post("/api/reports", report)
    await cheat.post("/api/me/delete", {"password": PASSWORD})

    kept = (await moderator.get("/api/moderation/reports"))[0]
    assert cheat.username not in str(kept)
    cheat.username = kept["subject"]
    assert (await moderator.get(f"/api/moderation/players/{cheat.username}"))["reports"] == [kept]
    await rule(moderator, cheat, "refund")
    assert (await profile(victim))["rating"] == pytest.approx(1500)
