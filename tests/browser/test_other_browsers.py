"""A whole game in Firefox and in WebKit. Every other browser test uses Chromium."""

import asyncio

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.games import known_game, race_for_points
from tests.support.player import PATIENCE
from tests.support.webdrivers import firefox, webkit

NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
# WebDriver, unlike Playwright, does not wait for a control to stop moving.
AT_REST = """return !document.querySelector('[data-settling], .tap-cover') && document
    .getAnimations()
    .every((each) => each.playState !== 'running' || each.effect.getTiming().iterations > 1)"""
NOTE_ERRORS = """window.errors = [];
    for (const name of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(name, (event) => errors.push(String(event.message ?? event.reason)));"""


class SeleniumTable:
    """Its methods block, so they run on a thread while the other player's socket stays served."""

    def __init__(self, browser):
        self.browser = browser
        self._wait = WebDriverWait(browser, PATIENCE, 0.05, NOT_YET)

    def open(self, player, game_id):
        self.browser.get(f"{player.url}/policies")
        for name, value in player.http.cookies.items():
            self.browser.add_cookie({"name": name, "value": value, "path": "/"})
        self.browser.get(f"{player.url}/game/{game_id}")
        self.find("main[data-ply]")  # WebKit may still be on the last page
        self.browser.execute_script(NOTE_ERRORS)

    def find(self, selector):
        return self._wait.until(lambda _: self.browser.find_element(By.CSS_SELECTOR, selector))

    def click(self, selector):
        def clicked(browser):
            return browser.execute_script(AT_REST) and self.find(selector).click() is None

        self._wait.until(clicked, f"cannot click {selector}")

    def play(self, move, ply):
        self.find(f"main[data-ply='{ply}'][data-deciding=true]")
        verb, *cards = move.split()
        for card in cards:
            self.click(f"[data-card='{card}']")
        self.click("[data-pile=deck]" if verb in ("draw", "pass") else f"[data-verb={verb}]")

    def shows(self, text):
        self._wait.until(lambda _: text in self.find("main").text, f"no {text!r}")


@pytest.mark.parametrize("launch", [firefox, webkit])
async def test_a_whole_game(server, launch):
    game = await known_game(server)
    me = game.players[0]
    with launch() as browser:
        table = SeleniumTable(browser)
        await asyncio.to_thread(table.open, me, game.id)
        state = await game.play("draw", "draw")
        while state["status"] != "over":
            ply = state["ply"]
            if state["to_move"] == 0:
                await asyncio.to_thread(table.play, race_for_points(state), ply)
                state = await game.state(ply=ply + 1)
            else:
                theirs = (await game.players[1].state(game.id, ply=ply))["legal"]
                state = await game.play("draw" if "draw" in theirs else theirs[0])

        await asyncio.to_thread(table.shows, "You won")
        assert state["outcome"] == {"winner": 0, "reason": "goal"}
        assert browser.execute_script("return errors") == []
