"""Finding one's way around the pages about players, and judging how they are presented."""

from tests.support.pages import DESKTOP, assert_accessible

NARROWEST = {"width": 360, "height": 640}
# The water clips what overflows it, so a scroll bar alone would not show everything that is cut.
STICKING_OUT = """() => [...document.querySelectorAll('main :is(a, button, input, h1, p, td, dd)')]
    .filter((each) => each.getBoundingClientRect().right > innerWidth)
    .map((each) => each.outerHTML)"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def heading(page):
    return page.get_by_role("heading", level=1)


def panel(page, title):
    return page.get_by_role("region", name=title, exact=True)


def rows(page, title, text=None):
    return panel(page, title).get_by_role("listitem").filter(has_text=text)


async def assert_presentable(page):
    """Accessible in the dark on the narrowest phone, where it all fits, and in a light window."""
    await page.set_viewport_size(NARROWEST)
    await page.emulate_media(color_scheme="dark")
    await assert_accessible(page)
    assert await page.evaluate(STICKING_OUT) == []
    await page.set_viewport_size(DESKTOP["viewport"])
    await page.emulate_media(color_scheme="light")
    await assert_accessible(page)
