"""Whole games, with all that each seat and a spectator received scanned for secrets."""

import json
import re
from statistics import median

import pytest

from cuttle.engine import Move, State
from cuttle.web.schemas.game import Snapshot
from tests.support.games import at_random, known_game

CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")


def cards_in(value):
    return set(CARD.findall(json.dumps(value)))


def known_after_each_move(stored, seat):
    """Worked out from the whole state and the rules of who sees what, not from the views."""
    state = State.new(stored["rules"], stored["seed"], stored["dealer"])
    known = set()
    for text in [None, *stored["moves"]]:
        state = state if text is None else state.play(Move.parse(text))
        position = state.to_dict()
        known |= cards_in([text, position["points"], position["permanents"], position["scrap"]])
        if text == "resolve" and state.view(None)["phase"] == "seven":
            known |= set(position["deck"][: 2 if stored["rules"] == "tournament" else 1])
        if seat is not None:
            known |= set(position["hands"][seat])
            peeking = any(card[0] == "8" for card in position["permanents"][seat])
            if peeking or (stored["rules"] == "tournament" and not position["deck"]):
                known |= set(position["hands"][1 - seat])
        yield set(known)


@pytest.mark.parametrize("rules", ["cttl", "classic", "tournament"])
async def test_nobody_is_sent_a_hidden_card_the_seed_or_a_hash(steps, rules):
    game = await known_game(steps, rules=rules, clock="600+5")
    watcher = await steps.visitor().connect()
    await watcher.ok("lobby:watch")
    await watcher.join(game.id)
    await game.play_out(at_random(rules), plies=4)
    over_http = []
    for each in (*game.players, watcher):
        await each.join(game.id)
        for path in (
            "lobby",
            f"games/{game.id}",
            f"users/{game.players[0].username}",
            "me",
            "me/data",
        ):
            over_http.append((await each.http.get(f"/api/{path}")).text)
    played_by_then = await watcher.get(f"/api/games/{game.id}")
    end = await game.play_out(at_random(rules), plies=150)
    if end["status"] != "over":
        await game.resign(game.players[0])
    await watcher.state(game.id, status="over")

    stored = await watcher.get(f"/api/games/{game.id}")
    assert cards_in(over_http) <= cards_in(played_by_then["moves"])
    for seat, receiver in ((0, game.players[0]), (1, game.players[1]), (None, watcher)):
        known = list(known_after_each_move(stored, seat))
        for event, payload in receiver.received + receiver.acknowledgements:
            playing = event == "game:state" and payload["status"] != "waiting"
            assert cards_in(payload) <= (known[payload["ply"]] if playing else set()), event
        everything = json.dumps([receiver.received, receiver.acknowledgements, over_http])
        assert stored["seed"] not in everything
        assert "argon2" not in everything
    assert stored["seed"] not in str(steps.log)


@pytest.mark.sqlite_only
async def test_snapshots_are_small_and_have_the_published_shape(steps):
    game = await known_game(steps, clock="600+5")
    await game.play_out(at_random(5), plies=60)
    snapshots = [payload for event, payload in game.players[0].received if event == "game:state"]
    for snapshot in snapshots:
        assert (
            Snapshot.model_validate(snapshot).model_dump(mode="json", exclude_unset=True)
            == snapshot
        )
    assert median(len(json.dumps(each, separators=(",", ":"))) for each in snapshots) < 1500


async def test_backing_out_of_a_waiting_game_shows_no_cards(steps):
    host, guest = await steps.members()
    invitation = await host.ok("challenge:create")
    game_id = (await guest.ok("challenge:accept", invitation))["game_id"]
    assert (await guest.join(game_id))["status"] == "waiting"
    assert await guest.refused("game:move", game_id=game_id, ply=0, move="draw") == "illegal"
    await guest.ok("game:resign", game_id=game_id)
    await guest.state(game_id, outcome={"winner": None, "reason": "aborted"})
    assert cards_in(guest.received) == set()
