"""Chosen positions on a live table: seat 0 in a browser, seat 1 on a socket."""

from cuttle.engine import Move, State
from tests.support.games import challenge
from tests.support.geometry import settle
from tests.support.table import Table


def position(hands, points=("", ""), permanents=("", ""), *, deck="", scrap="", **others):
    """A position from cards separated by spaces. A pile is written "7C+JD"."""
    return {
        "rules": "cttl",
        "turn": 0,
        "hands": [hand.split() for hand in hands],
        "points": [[pile.split("+") for pile in side.split()] for side in points],
        "permanents": [side.split() for side in permanents],
        "deck": deck.split(),
        "scrap": scrap.split(),
        **others,
    }


def after(start, *moves):
    """The state that these moves lead to from a position."""
    state = State.from_dict(start)
    for move in moves:
        state = state.play(Move.parse(move))
    return state


async def stage(server, pages, start=None, *, by="mouse", table=None, **page_options):
    """A new game, and seat 0's `Table`. `table` holds the game's options, such as its clock."""
    rules = {"rules": start["rules"]} if start else {}
    game = await challenge(*await server.members(2), **rules, **(table or {}))
    if start:
        await server.database.set_position(game.id, start)
        for player in game.players:
            await player.join(game.id)
    options = {"phone": by == "touch", **page_options}
    page = await pages.open(f"/game/{game.id}", player=game.players[0], **options)
    seated = Table(page, by)
    await seated.reaches(0)
    await settle(page)
    return game, seated


async def restage(server, game, table, state):
    """Change the position of a game in which nobody has moved, and show it on the table."""
    await server.database.set_position(game.id, state)
    await table.page.reload()
    await table.reaches(0)
    await settle(table.page)
