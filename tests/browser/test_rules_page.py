"""How to Play and Policies: readable, accessible, and true to the engine."""

import json
from itertools import pairwise

import pytest
from playwright.async_api import expect

from cuttle.engine import Move, State
from tests.support.pages import assert_accessible
from tests.support.programs import ROOT

EXAMPLES = json.loads((ROOT / "static/src/rules/examples.json").read_text())
KINGS = ["KC", "KD", "KH", "KS"]
EMPTY = {"yours": [], "theirs": []}


def position(table, hand=(), their_hand=()):
    """Seat 0 to move, at a table written as the page's examples write one."""
    sides = [table["yours"], table["theirs"]]
    return State.from_dict(
        {
            "rules": "cttl",
            "turn": 0,
            "hands": [list(hand), list(their_hand)],
            "points": [[pile for pile in side if pile[0][0] not in "QK"] for side in sides],
            "permanents": [[pile[0] for pile in side if pile[0][0] in "QK"] for side in sides],
            "deck": ["3D"],
            "scrap": [],
            "frozen": [],
            "passes": 0,
        }
    )


def play(state, *moves):
    for move in moves:
        state = state.play(Move.parse(move))
    return state


def table_of(state):
    view = state.view(None)
    return [(sorted(view["points"][seat]), sorted(view["permanents"][seat])) for seat in (0, 1)]


@pytest.mark.parametrize("cards", EXAMPLES["wins"], ids=" ".join)
def test_a_pictured_win_is_won_by_its_last_card(cards):
    *played, last = cards
    state = position({**EMPTY, "yours": [[card] for card in played]}, [last])
    assert play(state, f"points {last}").outcome.winner == 0


@pytest.mark.parametrize("example", EXAMPLES["scuttles"], ids=lambda example: example["id"])
def test_a_pictured_scuttle_is_judged_as_the_engine_judges_it(example):
    card, target = example["card"], example["target"]
    legal = position({**EMPTY, "theirs": [[target]]}, [card]).legal_moves()
    assert (Move.parse(f"scuttle {card} {target}") in legal) == example["legal"]


def test_each_pictured_suit_scuttles_the_one_before_it():
    for lower, higher in pairwise(EXAMPLES["suits"]):
        state = position({**EMPTY, "theirs": [[lower]]}, [higher])
        assert play(state, f"scuttle {higher} {lower}").view(None)["scrap"] == [lower, higher]


def test_the_pictured_chain_lets_the_ace_through():
    ace, theirs, yours = EXAMPLES["chain"]
    state = position({**EMPTY, "theirs": [["9S"]]}, [ace, yours], [theirs])
    after = play(state, f"oneoff {ace}", f"counter {theirs}", f"counter {yours}", "resolve")
    assert after.view(None)["points"] == [[], []]


@pytest.mark.parametrize("name", EXAMPLES["scenes"])
def test_a_pictured_move_leads_to_the_pictured_table(name):
    scene = EXAMPLES["scenes"][name]
    verb, card, *_ = scene["move"].split()
    moves = [scene["move"], "resolve"] if verb == "oneoff" else [scene["move"]]
    after = play(position(scene["before"], [card]), *moves)
    assert table_of(after) == table_of(position(scene["after"]))


async def assert_readable(page):
    await assert_accessible(page)
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    leftover_markup = set("*{[|") & set(await page.get_by_role("main").inner_text())
    assert not leftover_markup


@pytest.mark.parametrize(("dark", "width"), [(False, 1366), (True, 360)])
async def test_both_pages_are_readable_and_link_to_each_others_sections(pages, dark, width):
    page = await pages.open("/policies#data", dark=dark, viewport={"width": width, "height": 640})
    await expect(page.locator("#data h2")).to_be_in_viewport()
    await assert_readable(page)

    await page.locator("#fair a").click()
    await expect(page.locator("#ratings h2")).to_be_in_viewport()
    await expect(page.locator("#ratings a")).to_have_attribute("href", "/policies")
    await page.locator("nav a", has_text="Three rulesets").click()
    await expect(page.locator("#rulesets h2")).to_be_in_viewport()
    await assert_readable(page)


async def test_the_goals_are_the_engines_and_start_playing_finds_a_game(pages, server):
    page = await pages.open("/rules")
    tables = [{**EMPTY, "yours": [[king] for king in KINGS[:count]]} for count in range(5)]
    goals = [str(position(table).view(0)["goals"][0]) for table in tables]
    await expect(page.locator("#permanents ol strong")).to_have_text(goals)

    opponent = await server.guest()
    await opponent.ok("queue:join")
    await page.get_by_role("button", name="Start Playing").click()
    start = await opponent.event("game:start")
    await expect(page).to_have_url(f"/game/{start['game_id']}")
