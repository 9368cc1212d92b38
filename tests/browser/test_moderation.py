"""A moderator's desk."""

from playwright.async_api import expect

from tests.support.games import pair
from tests.support.people import assert_presentable, button, heading, link, panel, rows
from tests.support.player import new_name

MARKUP = "<b>Wins</b> every game in one move"


async def rule(page, measure, **fields):
    await button(panel(page, "Actions"), measure).click()
    dialog = page.get_by_role("dialog")
    for label, text in {"Reason": f"Because: {measure}", **fields}.items():
        await dialog.get_by_label(label).fill(text)
    await button(dialog, measure).click()
    await expect(rows(page, "Log").first).to_contain_text(f"Because: {measure}")


async def test_a_moderator_acts_on_a_report(pages, server):
    moderator, cheat, victim = await server.members(3)
    game = await pair(cheat, victim)
    await game.resign(victim)
    report = {"username": cheat.username, "reason": "cheating", "details": MARKUP}
    await victim.post("/api/reports", {**report, "game_id": game.id})

    page = await pages.open("/moderation", player=moderator)
    await expect(heading(page)).to_have_text("Moderators only")
    assert server.cuttle("moderator", moderator.username).returncode == 0
    row = rows(page, "Open reports", cheat.username)
    await expect(row).to_contain_text(MARKUP)
    await expect(row.locator(f"[href='/game/{game.id}/replay']")).to_contain_text("Resignation")
    await assert_presentable(page)

    await link(row, cheat.username).click()
    await expect(rows(page, "Rated results by opponent")).to_contain_text(
        [f"{victim.username} 100%"]
    )
    await rule(page, "Warn")
    assert (await cheat.get("/api/me"))["notices"][0]["note"] == "Because: Warn"
    await rule(page, "Refund victims")
    assert round((await victim.get(f"/api/users/{victim.username}"))["rating"]) == 1500
    await rule(page, "Remove from leaderboard")
    await expect(page.get_by_text("Removed by a moderator")).to_be_visible()
    await rule(page, "Restore to leaderboard")
    renamed = new_name()
    await rule(page, "Rename", **{"New name": renamed})
    await expect(heading(page)).to_have_text(renamed)
    await rule(page, "Suspend", Days="3")
    await cheat.event("disconnect")
    await expect(page.get_by_text("Suspended until")).to_be_visible()
    await assert_presentable(page)
    await rule(page, "Lift suspension")
    await cheat.login(renamed)

    await button(page, "Close report").click()
    await expect(rows(page, "Log").first).to_contain_text("report closed")
    await link(page.get_by_role("main"), "Moderation").click()
    await page.get_by_role("radio", name="Closed reports").check()
    await expect(rows(page, "Closed reports", renamed)).to_contain_text("Outside help")
    await page.get_by_role("radio", name="Log").check()
    await expect(rows(page, "Log", renamed).filter(has_text="for 3 days")).to_contain_text(
        moderator.username
    )
    await page.get_by_role("searchbox").fill(victim.username)
    await link(page, "Dossier").click()
    await expect(rows(page, "Log")).to_contain_text(["got 162 points back"])
