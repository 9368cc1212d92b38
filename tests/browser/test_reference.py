from playwright.async_api import expect


async def test_the_api_reference_runs_a_request_under_the_sites_policy(pages, server):
    player = await server.member(connect=False)
    page = await pages.open(None, player=player)
    response = await page.goto("/api/docs")
    assert "unsafe" not in response.headers["content-security-policy"]
    await expect(page.get_by_role("heading", name="Cuttle Club")).to_be_visible()

    me = page.locator(".opblock").filter(has=page.locator('[data-path="/api/me"]'))
    await me.locator(".opblock-summary-control").click()
    await me.get_by_role("button", name="Try it out").click()
    await me.get_by_role("button", name="Execute").click()
    await expect(me.locator(".live-responses-table")).to_contain_text(player.username)


async def test_the_reference_serves_only_its_own_files(server):
    answer = await server.visitor().http.get("/api/docs/redoc.standalone.js")
    assert answer.json()["error"]["code"] == "not_found"
