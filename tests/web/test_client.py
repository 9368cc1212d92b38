import re

import pytest

from tests.support.answers import failure

pytestmark = pytest.mark.sqlite_only


async def test_pages_have_real_addresses_and_others_say_not_found(server):
    visitor = server.visitor()
    for path, status in {"/": 200, "/game/abc/replay": 200, "/rules/": 200, "/attic": 404}.items():
        response = await visitor.http.get(path)
        assert (response.status_code, "<title>" in response.text) == (status, True), path
    for path in (
        "/api/attic",
        "/assets/attic.js",
        "/assets/%00",
        "/assets/%2e%2e/%2e%2e/package.json",
    ):
        assert await failure(visitor, "GET", path) == (404, "not_found")
    assert await failure(visitor, "DELETE", "/api/me") == (405, "method_not_allowed")


async def test_hashed_files_are_compressed_and_cached_for_good(server):
    visitor = server.visitor()
    page = await visitor.http.get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    script = re.search(r'src="(/assets/[^"]+)"', page.text).group(1)
    for accepted, sent in (("gzip, br", "br"), ("gzip", "gzip"), ("identity", None)):
        headers = (await visitor.http.head(script, headers={"Accept-Encoding": accepted})).headers
        assert headers.get("Content-Encoding") == sent
        assert headers["Content-Type"].startswith("text/javascript")
        assert "immutable" in headers["Cache-Control"]


async def test_an_invitation_has_a_preview_and_fetching_it_uses_nothing_up(server):
    host = await server.member()
    link = await host.ok("challenge:create", rules="classic", best_of=3, clock="300+5")
    crawler = server.visitor()
    page = (await crawler.http.get(f"/join/{link['challenge_id']}")).text
    preview = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page))
    assert preview["title"] == f"{host.username} invites you to play Cuttle"
    assert preview["description"].startswith("Best of 3, Classic rules, 5 min + 5 s.")
    assert (await crawler.http.get(preview["image"])).headers["Content-Type"] == "image/png"
    await (await server.guest()).ok("challenge:accept", link)
