"""The checks that every browser test relies on can fail."""

import pytest

from tests.support.pages import assert_accessible
from tests.support.player import eventually


async def test_a_page_that_misbehaves_is_noticed(pages, server):
    page = await pages.open("/rules")
    await page.get_by_role("heading", level=1).wait_for()
    await page.evaluate(
        """() => {
            document.body.insertAdjacentHTML('beforeend', '<button style="color: red"></button>');
            setTimeout(() => { throw new Error('spilt ink'); });
        }"""
    )
    with pytest.raises(AssertionError, match="button-name"):
        await assert_accessible(page)
    await page.goto(server.url.replace("127.0.0.1", "localhost") + "/healthz")

    async def all_noticed():
        noticed = "\n".join(pages.problems)
        return all(each in noticed for each in ("Security Policy", "spilt ink", "another host"))

    await eventually(all_noticed)
    pages.allow("")
