"""The table as a player meets it: any move's text, made by mouse, touch or keyboard."""

from playwright.async_api import expect

MOST_PRESSES = 40


class Table:
    """`await Table(page).play("scuttle 9H 7C")`, on any page that shows the table.

    `by` is "mouse", "touch" (for a page opened with `phone=True`) or "keyboard".
    """

    def __init__(self, page, by="mouse"):
        self.page = page
        self.by = by
        self.presses = 0
        self.root = page.locator("main[data-ply]")
        self.prompt = page.locator("[data-zone=prompt]")
        self.banner = page.locator("[data-banner]")
        self.deck = page.locator("[data-pile=deck]")
        self.scrap = page.locator("[data-pile=scrap]")

    @property
    def game_id(self):
        return self.page.url.split("/game/")[1].split("/")[0]

    def card(self, card):
        return self.page.locator(f"[data-card='{card}']")

    def option(self, verb):
        return self.page.locator(f"[data-verb={verb}]")

    def zone(self, name):
        """Such as "near-hand", "far-points", "near-permanents", "stage" or "tray"."""
        return self.page.locator(f"[data-zone={name}]")

    def plate(self, seat):
        return self.page.locator(f"[data-plate='{seat}']")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    async def ply(self):
        return int(await self.root.get_attribute("data-ply"))

    async def reaches(self, ply):
        """Wait until the table shows at least `ply` moves."""
        await self.page.wait_for_function(
            "ply => document.querySelector('main[data-ply]')?.dataset.ply >= ply", arg=ply
        )

    async def deciding(self):
        """Wait until it is this player's decision."""
        await expect(self.root).to_have_attribute("data-deciding", "true")

    async def open_menu(self):
        """Bring the side panel into sight, where it is a drawer."""
        await expect(self.root).to_be_visible()
        if await self.button("Game menu").count():
            await self.press(self.button("Game menu"))

    async def play(self, move, *, wait=True):
        """Make the move, and unless `wait` is false, wait until the table shows it."""
        await self.deciding()
        ply = await self.ply()
        verb, *cards = move.split()
        if verb in ("draw", "pass"):
            await self.press(self.deck)
        elif verb == "resolve":
            await self.press(self.option(verb))
        elif verb == "discard" or len(cards) == 1:
            for card in cards:
                await self.pick(card)
            await self.press(self.option(verb))
        else:
            await self.pick(cards[0])
            await self.press(self.card(cards[1]))
            if await self.option("back").count():
                await self.press(self.option(verb))
        if wait:
            await self.reaches(ply + 1)

    async def pick(self, card):
        if await self.card(card).get_attribute("aria-pressed") != "true":
            await self.press(self.card(card))

    async def press(self, control):
        self.presses += 1
        if self.by == "mouse":
            await control.click()
        elif self.by == "touch":
            await control.tap()
        else:
            await self._focus_by_keys(control)
            await self.page.keyboard.press("Enter")

    async def drag(self, card, onto):
        """Carry a card with the mouse, and let it go over the middle of `onto`."""
        await self.card(card).hover()
        await self.page.mouse.down()
        box = await onto.bounding_box()
        await self.page.mouse.move(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3
        )
        await self.page.mouse.up()

    async def _focus_by_keys(self, control):
        """Reach a control with the keys alone: up to its zone, then along it. Else by Tab."""
        for _ in range(MOST_PRESSES):
            key = await control.evaluate(
                """control => {
                    const zone = control.closest('[data-zone]');
                    if (control === document.activeElement) return null;
                    if (!zone || !document.activeElement.closest('[data-zone]')) return 'Tab';
                    return zone.contains(document.activeElement) ? 'ArrowRight' : 'ArrowUp';
                }"""
            )
            if key is None:
                return
            await self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {control}")
