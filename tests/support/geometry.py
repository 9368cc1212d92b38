"""Whether a page's table fits the screen, with nothing hidden and all of it easy to press."""

import itertools

SCREENS = [
    (360, 640),
    (640, 360),
    (390, 844),
    (844, 390),
    (768, 1024),
    (999, 768),
    (1000, 560),
    (1024, 768),
    (1366, 768),
    (2560, 1440),
]
ZONES = """
    [data-zone]:not([data-zone=piles]), [data-pile], [data-plate], [data-meta],
    [aria-label='Game menu']:not(aside), [data-banner] > * > *
"""
MEASURE = """selector => [...document.querySelectorAll(selector)].map(element => {
    const {left, top, right, bottom, width, height} = element.getBoundingClientRect();
    const name = Object.values(element.dataset).join() || element.ariaLabel || element.textContent;
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    const spills = element.scrollHeight > height + 2 || element.scrollWidth > width + 2;
    return {name, left, top, right, bottom, width, height, spills, free: element.contains(hit)};
})"""
SETTLED = """async ([width, height]) => {
    do await new Promise(requestAnimationFrame);
    while (innerWidth !== width || innerHeight !== height);
    // One frame measures the screen, the next the banner, and the third lays out both.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    while (document.querySelector('.tap-cover, [data-settling]'))
        await new Promise(requestAnimationFrame);
}"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return across > 0.5 and down > 0.5


async def settle(page):
    """Wait until the table is laid out for the screen, and takes a press anywhere."""
    await page.evaluate(SETTLED, [page.viewport_size["width"], page.viewport_size["height"]])


async def faults(page, width, height):
    """All that is wrong with the table's geometry on a screen of this size."""
    await page.set_viewport_size({"width": width, "height": height})
    await settle(page)
    zones = await page.evaluate(MEASURE, ZONES)
    pictures = await page.evaluate(MEASURE, "[data-sprite]")
    cards = await page.evaluate(MEASURE, "[data-card]")
    buttons = await page.evaluate(MEASURE, "main :is(a.button, button:not([data-card]))")
    words = await page.evaluate(MEASURE, "html, [data-zone=prompt], [data-banner], .meta")
    assert len(zones) > 10
    assert cards
    found = [
        *(
            f"{a['name']} overlaps {b['name']}"
            for a, b in itertools.combinations(zones, 2)
            if overlap(a, b)
        ),
        *(
            f"{box['name']} is off the screen"
            for box in zones + pictures + buttons
            if min(box["left"], box["top"], width - box["right"], height - box["bottom"]) < 0
        ),
        *(f"{box['name']} is covered" for box in cards + buttons if not box["free"]),
        *(
            f"{box['name']} is under 23 px"
            for box in cards
            if min(box["width"], box["height"]) < 23
        ),
        *(
            f"{box['name']} is under 44 px"
            for box in buttons
            if min(box["width"], box["height"]) < 43.5
        ),
        *(f"{box['name'][:40]} spills" for box in words[1:] if box["spills"]),
    ]
    if await page.evaluate("document.documentElement.scrollHeight > innerHeight"):
        found.append("the page scrolls")
    return [f"{width}x{height}: {fault}" for fault in found]


async def assert_fits(page):
    found = [fault for screen in SCREENS for fault in await faults(page, *screen)]
    assert not found, "\n".join(found)
