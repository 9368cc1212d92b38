"""What a first visit costs to download."""

import asyncio

import pytest

from cuttle.i18n import languages
from tests.support.languages import words
from tests.support.table import Table

HOME_BYTES = 150_000
FIRST_MOVE_BYTES = 175_000


async def assert_within(budget, requests, frames):
    sizes = await asyncio.gather(*(request.sizes() for request in requests))
    transferred = [
        (size["responseHeadersSize"] + size["responseBodySize"], request.url)
        for request, size in zip(requests, sizes, strict=False)
    ]
    transferred.append((sum(len(frame.encode()) for frame in frames), "the socket"))
    total = sum(size for size, _ in transferred)
    listing = "\n".join(f"{size:7} {url}" for size, url in sorted(transferred, reverse=True))
    print(f"{total} bytes:\n{listing}")  # shown on failure, and by `pytest -s`
    assert any(url.endswith(".woff2") and size > 5000 for size, url in transferred)
    assert total <= budget


@pytest.mark.parametrize("language", languages())
async def test_a_first_visit_transfers_at_most_150_kb_and_175_up_to_the_first_move(pages, language):
    page = await pages.open(None, locale=language)
    requests, frames = [], []
    page.on("request", lambda request: requests.append(request))
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )

    await page.goto("/", wait_until="networkidle")
    # On a busy machine the network can fall idle before the script has run.
    play = page.get_by_role("button", name=words(language, "play.computer"))
    await play.wait_for()
    await page.evaluate("document.fonts.ready.then(() => null)")
    await assert_within(HOME_BYTES, requests, frames)
    await play.click()
    await page.wait_for_url("**/game/*")
    table = Table(page)
    await table.deciding()
    # The computer may have opened with a one-off.
    await table.play(
        "draw" if await table.root.get_attribute("data-phase") == "turn" else "resolve"
    )
    await assert_within(FIRST_MOVE_BYTES, requests, frames)
    folders = {each.url.rpartition("/")[0] for each in requests if each.url.endswith(".js")}
    assert [each.rpartition("/")[2] for each in folders] == [language.replace("en", "assets")]
