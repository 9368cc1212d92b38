"""Finding somebody to play: the queue, the live lobby, invitations and calls on every page."""

import re

import pytest
from playwright.async_api import expect

from tests.support.answers import me_when
from tests.support.games import challenge, take_seats
from tests.support.moderators import new_moderator, rule
from tests.support.pages import OFFLINE, assert_accessible
from tests.support.people import button
from tests.support.player import PASSWORD, eventually
from tests.support.table import Table

SET_HIDDEN = """value => {
    Object.defineProperty(document, 'hidden', {value, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""
GAME_URL = "**/game/*"


def calls(page):
    return page.get_by_role("complementary", name="Games and notices")


def row(page, board, player):
    rows = page.get_by_role("region", name=board, exact=True).get_by_role("listitem")
    return rows.filter(has_text=player.username)


async def start_seeking(page):
    await button(page, "Play").click()
    await expect(calls(page)).to_contain_text("Finding an opponent")


async def seek_of(player):
    return (await player.get("/api/me"))["seek"]


async def test_a_visitor_seeks_in_one_click_browses_and_is_taken_to_the_table(pages, server):
    page = await pages.open("/")
    await start_seeking(page)
    await expect(calls(page)).to_contain_text("Nobody else is here")
    await assert_accessible(page)

    await button(calls(page), "Invite a friend").click()
    await expect(page.get_by_label("Invitation link")).to_have_value(re.compile("/join/"))
    await page.reload()
    other = await server.member()
    await expect(calls(page)).to_contain_text("1 other player is online")
    await other.ok("queue:join")

    game_id = (await other.event("game:start"))["game_id"]
    await page.wait_for_url(f"**/game/{game_id}")
    await other.join(game_id)
    await other.state(game_id, status="playing")

    await page.goto("/login")
    await calls(page).get_by_role("link", name="Return to your game").click()
    await page.wait_for_url(f"**/game/{game_id}")


async def test_a_search_excludes_guests_outlives_a_restart_and_is_cancelled(pages, new_server):
    pages.allow(OFFLINE)
    server = new_server()
    member = await server.member(connect=False)
    page = await pages.open("/", player=member, dark=True)
    await start_seeking(page)
    await page.get_by_label("Exclude guests").check()

    async def rated_only():
        return (await seek_of(member) or {}).get("rated_only")

    await eventually(rated_only)
    server.kill()
    await expect(calls(page)).to_contain_text("Connection lost")
    await assert_accessible(page)
    await server.database.empty_lobby()
    server.restart()
    await eventually(rated_only)

    await button(calls(page), "Cancel").click()
    await expect(calls(page).get_by_role("listitem")).to_have_count(0)
    await me_when(member, lambda me: me["seek"] is None)


@pytest.mark.parametrize("state", ["hidden", "idle", "playing the computer"])
async def test_a_tab_that_is_not_ready_takes_its_seat_only_on_a_click(pages, server, state):
    seeker, other = await server.members(2)
    page = await pages.open(None, player=seeker, phone=True)
    await page.clock.install()
    await page.goto("/")
    await start_seeking(page)
    if state == "hidden":
        await page.evaluate(SET_HIDDEN, True)
    elif state == "idle":
        await page.clock.fast_forward(21_000)
    else:
        await button(calls(page), "Play the computer meanwhile").click()
        await expect(page.locator("[data-card]").first).to_be_visible()
        await Table(page).deciding()
    before = page.url

    await other.ok("queue:join")
    game_id = (await other.event("game:start"))["game_id"]
    seat = calls(page).get_by_role("link", name="Take your seat")
    await expect(seat).to_be_visible()
    if state == "playing the computer":
        assert (await calls(page).locator(".pill").bounding_box())["height"] <= 48
        await assert_accessible(page)
    else:
        await expect(page).to_have_title(f"● Your game with {other.username} is ready")
    await page.evaluate(SET_HIDDEN, False)
    assert (await other.join(game_id))["status"] == "waiting"
    assert page.url == before

    await seat.click()
    await other.state(game_id, status="playing")


async def test_the_lobby_shows_tables_games_and_seekers_as_they_come(pages, server):
    page = await pages.open("/", dark=True)
    await page.get_by_label("Alert me when somebody seeks").check()
    host, north, south = await server.members(3)
    await expect(page.get_by_text("3 online")).to_be_visible()

    await north.ok("queue:join")
    await expect(page.get_by_text("Somebody is looking for a game")).to_be_visible()
    await expect(page.get_by_text("1 seeking")).to_be_visible()
    await expect(button(calls(page), "Join the queue")).to_be_visible()
    await north.ok("queue:leave")
    await expect(calls(page).get_by_role("listitem")).to_have_count(0)
    game = await challenge(north, south)
    await expect(row(page, "Games to watch", south).get_by_text("Watch")).to_have_attribute(
        "href", f"/game/{game.id}"
    )
    await host.ok("challenge:create", rules="classic", best_of=3, clock="180+2", open=True)
    await expect(row(page, "Open tables", host)).to_contain_text("Classic · 3+2 · Best of 3")
    await assert_accessible(page)

    await button(row(page, "Open tables", host), "Join").click()
    await page.wait_for_url(f"**/game/{(await host.event('game:start'))['game_id']}")


async def test_an_invitation_is_copied_signed_in_to_and_then_used_up(pages, server):
    host = await pages.open("/", permissions=["clipboard-read", "clipboard-write"])
    await button(host, "Play a friend").click()
    await host.get_by_label("Best of 5").check()
    await button(host, "Get the link").click()
    await button(host, "Copy link").click()
    await expect(host.get_by_text("Link copied")).to_be_visible()
    await assert_accessible(host)
    link = await host.evaluate("navigator.clipboard.readText()")

    member = await server.member(connect=False)
    friend = await pages.open(link, phone=True, dark=True)
    await expect(friend.get_by_text("Best of 5")).to_be_visible()
    await assert_accessible(friend)
    await friend.get_by_role("link", name="Sign in first").tap()
    await friend.get_by_label("Username").fill(member.username)
    await friend.get_by_label("Password").fill(PASSWORD)
    await button(friend, "Sign in").tap()
    await host.mouse.move(1, 1)  # A host who has been idle for 20 s is called, and not seated.
    await button(friend, "Take your seat").tap()

    await friend.wait_for_url(GAME_URL)
    await host.wait_for_url(friend.url)
    latecomer = await pages.open(link)
    await expect(latecomer.get_by_role("heading", name="has been used")).to_be_visible()


async def test_a_dead_invitation_says_why(pages, server):
    host = await server.member()
    cancelled, expired = [
        (await host.ok("challenge:create", rules="cttl", best_of=1))["challenge_id"]
        for _ in range(2)
    ]
    await server.database.sql("UPDATE challenges SET status='expired' WHERE id=:id", id=expired)
    page = await pages.open(f"/join/{cancelled}")
    await expect(button(page, "Play as a guest")).to_be_visible()

    await host.ok("challenge:cancel", challenge_id=cancelled)
    await button(page, "Play as a guest").click()
    await expect(page.get_by_role("heading", name="was cancelled")).to_be_visible()
    for challenge_id, heading in ((expired, "has expired"), ("unheard-of", "no such invitation")):
        await page.goto(f"/join/{challenge_id}")
        await expect(page.get_by_role("heading", name=heading)).to_be_visible()


async def test_a_recent_opponent_is_challenged_in_one_click_and_answers_on_any_page(pages, server):
    winner, loser = await server.members(2)
    await (await challenge(winner, loser, rules="classic")).resign(loser)
    await loser.disconnect()
    home = await pages.open("/", player=loser)
    away = await pages.open("/policies", player=winner)
    await expect(row(home, "Recent opponents", winner)).to_contain_text("You trail 0\N{EN DASH}1")

    await button(home, "Rematch").click()
    await expect(calls(away)).to_contain_text(f"{loser.username} challenges you Classic")
    await button(calls(away), "Decline").click()
    await expect(home.get_by_role("heading", name="was declined")).to_be_visible()

    await home.get_by_role("link", name="Find another game").click()
    await button(home, "Rematch").click()
    await button(calls(away), "Accept").click()
    await away.wait_for_url(GAME_URL)
    await home.wait_for_url(away.url)


async def test_home_offers_a_series_to_resume_and_the_friends_who_are_here(pages, server):
    me, friend = await server.members(2)
    for one, other in ((me, friend), (friend, me)):
        await one.api("PUT", f"/api/friends/{other.username}")
    game = await challenge(me, friend, best_of=3)
    await game.resign(friend)
    page = await pages.open("/", player=me, phone=True)
    series = row(page, "Waiting for you", friend)
    await expect(series).to_contain_text("You lead 1\N{EN DASH}0")
    await expect(button(row(page, "Online now", friend), "Challenge")).to_be_visible()

    await friend.ok("game:rematch", game_id=game.id)
    await expect(series).to_contain_text("Ready")
    await assert_accessible(page)
    await friend.disconnect()
    await expect(row(page, "Online now", friend)).to_have_count(0)
    await series.get_by_role("link", name="Resume").tap()
    await page.wait_for_url(f"**/game/{game.id}")


async def test_an_opponent_who_is_ready_calls_on_any_page_until_put_off(pages, server):
    me, rival = await server.members(2)
    game = await challenge(me, rival, best_of=3)
    await game.resign(rival)
    page = await pages.open("/friends", player=me)
    resume = row(page, "Recent opponents", rival).get_by_role("link", name="Resume")
    await expect(resume).to_have_attribute("href", f"/game/{game.id}")

    await rival.ok("game:rematch", game_id=game.id)
    await expect(calls(page)).to_contain_text(f"{rival.username} is ready for the next game")
    await button(calls(page), "Later").click()
    await expect(calls(page).get_by_role("listitem")).to_have_count(0)


@pytest.mark.parametrize("path", ["/game/{}/replay", "/leaderboard"])
async def test_a_rematch_offer_reaches_a_player_who_has_left_the_table(pages, server, path):
    me, rival = await server.members(2)
    game = await challenge(me, rival)
    await game.resign(rival)
    page = await pages.open(path.format(game.id), player=me)
    await expect(page.get_by_role("heading", level=1)).to_be_attached()

    await rival.ok("game:rematch", game_id=game.id)
    await expect(calls(page)).to_contain_text(f"{rival.username} wants a rematch")
    await calls(page).get_by_role("link", name="To the table").click()
    await button(page, re.compile("^Accept rematch")).click()
    await page.wait_for_url(f"**/game/{(await rival.event('game:start'))['game_id']}")


async def test_an_invitation_leads_its_players_back_into_their_series(pages, server):
    host, friend = await server.members(2)
    link = await host.ok("challenge:create", best_of=3)
    await friend.ok("challenge:accept", link)
    first = await take_seats(host, friend)
    await first.resign(host)
    second = await first.rematch()
    page = await pages.open(f"/join/{link['challenge_id']}", player=friend)
    back = page.get_by_role("main").get_by_role("link", name="Return to your game")
    await expect(back).to_have_attribute("href", f"/game/{second.id}")


async def test_a_declined_challenge_a_missed_game_and_a_suspension_are_told(pages, server):
    me, other = await server.members(2)
    page = await pages.open("/policies", player=me)
    await expect(page.get_by_role("link", name=me.username)).to_be_visible()

    async def told(news):
        await expect(calls(page)).to_contain_text(news)
        await assert_accessible(page)
        await button(calls(page), "Understood").click()
        await expect(calls(page).get_by_role("listitem")).to_have_count(0)

    await page.evaluate(SET_HIDDEN, True)
    await other.ok("challenge:accept", await me.ok("challenge:create"))
    await expect(calls(page)).to_contain_text("is ready")
    await server.database.advance(601)
    await told(f"Your game with {other.username} was called off")

    sent = await me.ok("challenge:create", opponent=other.username)
    await page.get_by_role("link", name="Lobby").click()
    await expect(page.get_by_text(other.username)).to_be_visible()
    await other.ok("challenge:cancel", sent)
    await told(f"{other.username} declined your challenge")

    await rule(await new_moderator(server), me, "suspend")
    await told("A moderator has suspended your account")


async def test_warnings_and_cool_downs_give_their_reason(pages, server):
    player, moderator = await server.members(2)

    async def abandon_a_game():
        game = await challenge(player, moderator)
        await game.resign(player)
        await server.database.sql(
            "UPDATE results SET pairing='queue', lapse='abandoned' WHERE game_id=:game "
            "AND user_id=(SELECT id FROM users WHERE username=:name)",
            game=game.id,
            name=player.username,
        )

    await abandon_a_game()
    await abandon_a_game()
    page = await pages.open("/", player=player)
    await expect(calls(page)).to_contain_text("a warning for leaving games unfinished")
    await button(calls(page), "Understood").click()
    await expect(calls(page).get_by_role("listitem")).to_have_count(0)

    await abandon_a_game()
    await page.goto("/")
    await expect(calls(page)).to_contain_text(re.compile(r"Out of the queue for \d+:\d\d"))
    await button(calls(page), "Understood").click()

    await server.database.sql(
        "UPDATE users SET moderator=true WHERE username=:name", name=moderator.username
    )
    ruling = {"action": "warn", "note": "<b>Finish</b> your games."}
    await moderator.post(f"/api/moderation/players/{player.username}/actions", ruling)
    await expect(calls(page)).to_contain_text(f"A moderator has warned you {ruling['note']}")
    await button(calls(page), "Understood").click()
    await expect(calls(page).get_by_role("listitem")).to_have_count(0)
    assert (await player.get("/api/me"))["notices"] == []
