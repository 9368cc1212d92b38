import pytest
from playwright.async_api import async_playwright

from tests.support.pages import Pages, launch_chromium


@pytest.fixture(scope="session")
async def playwright():
    async with async_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
async def browser(playwright):
    async with await launch_chromium(playwright) as browser:
        yield browser


@pytest.fixture
async def pages(browser, server, new_server):
    """`await pages.open(path)`. Console errors and requests to other hosts fail the test.

    It asks for `new_server` so that the pages close before any site does.
    """
    pages = Pages(browser, server)
    yield pages
    problems = pages.problems
    await pages.close()
    assert not problems, "\n".join(problems)
