"""Histories, replays and series are worked out once, and are never out of date."""

from unittest.mock import patch

import pytest

from cuttle.accounts.limits import BOT_GAMES_BY_USER
from cuttle.engine import Move, State, narrate, seen_by
from cuttle.errors import TooSoon
from cuttle.games import reviews
from cuttle.runtime.cache import Cache
from cuttle.runtime.process_pool import ProcessPool
from cuttle.web.schemas.game import Replay
from tests.support.games import LONG_DEAL, challenge
from tests.support.long_games import endless_game, lengthen


def history_of(moves, seat):
    state, events = State.new("cttl", LONG_DEAL, 1), []
    for move in map(Move.parse, moves):
        events.append(seen_by(narrate(state, move), seat))
        state = state.play(move)
    return events


@pytest.fixture
def jobs():
    """Counts what is sent to the process pool."""
    run = ProcessPool.run_charged
    with patch.object(ProcessPool, "run_charged", autospec=True, side_effect=run) as spy:
        yield spy


@pytest.mark.sqlite_only
async def test_a_long_history_is_replayed_once_off_the_loop_and_then_added_to(steps, jobs):
    game = await challenge(*await steps.members(2))
    await lengthen(steps.database, game.id, 300)
    moves = list(endless_game(300)[0])
    viewers = {0: game.players[0], 1: game.players[1], None: await steps.visitor().connect()}
    for _ in range(2):
        for seat, viewer in viewers.items():
            assert (await viewer.join(game.id))["history"] == history_of(moves, seat)
        await game.play((await (await game.mover()).state(game.id))["legal"][0])
        moves = (await game.players[0].get(f"/api/games/{game.id}"))["moves"]
    assert jobs.call_count == len(viewers)


@pytest.mark.sqlite_only
async def test_a_replay_is_rendered_once_and_follows_a_change_of_name(steps, jobs):
    guest = await steps.guest()
    game = await challenge(guest, await steps.member())
    await game.play_out()
    path = f"/api/games/{game.id}/replay"

    replay = await guest.get(path)
    assert Replay.model_validate(replay).model_dump(mode="json") == replay
    assert (await guest.http.get(path, headers={"Accept-Encoding": "identity"})).json() == replay
    assert jobs.call_count == 1

    await guest.register()
    players = (await guest.get(path))["game"]["players"]
    assert guest.username in [player["username"] for player in players]


async def test_a_series_page_follows_new_games_and_a_change_of_name(steps, monkeypatch):
    monkeypatch.setattr("cuttle.services.games.archives.GAMES_AT_A_TIME", 2)
    monkeypatch.setattr("cuttle.games.archive.SERIES_GAMES_SHOWN", 4)
    guest = await steps.guest()
    game = await challenge(guest, await steps.member(), best_of=7)
    path, played = f"/api/series/{(await game.state())['series']['id']}", []
    for _ in range(5):
        played.append(game.id)
        assert [each["game_id"] for each in (await guest.get(path))["games"]] == played[-4:]
        await game.play("draw", "draw")
        await game.resign(guest if len(played) % 2 else game.opponent(guest))
        game = await game.rematch()

    await guest.get(path)
    await guest.register()
    for each in (await guest.get(path))["games"]:
        assert guest.username in [player["username"] for player in each["players"]]


def test_a_cache_keeps_to_its_size_and_drops_what_was_used_longest_ago():
    cache = Cache(6, len)
    for key in "abc":
        cache.put(key, b"..")
    cache.get("a")
    cache.put("d", b"..")
    assert [key for key in "abcd" if cache.get(key)] == ["a", "c", "d"]


async def test_one_visitor_cannot_fill_the_review_places_or_keep_others_waiting(steps):
    player = await steps.guest()
    game_ids = [(await player.ok("bot:start", level=1))["game_id"] for _ in range(8)]

    def ask_for_all(tx):
        for game_id in game_ids[:5]:
            reviews.request_review(tx, game_id, 1, "192.0.2.1")
        with pytest.raises(TooSoon, match="already have reviews"):
            reviews.request_review(tx, game_ids[5], 1, "192.0.2.1")
        reviews.request_review(tx, game_ids[6], 2, "192.0.2.1")
        reviews.request_review(tx, game_ids[7], 3, "192.0.2.2")
        order = []
        while game_id := reviews.next_waiting(tx.conn, tx.now.site):
            order.append(game_id)
            reviews.store_review(tx, game_id, {})
        return order

    assert game_ids[7] in (await steps.site.run(ask_for_all))[:2]


@pytest.mark.sqlite_only
@pytest.mark.settings(rate_limits="on")
async def test_a_rematch_of_the_computer_counts_as_a_game_against_it(steps):
    player = await steps.guest()
    game_id = (await player.ok("bot:start", level=1))["game_id"]
    await player.join(game_id)
    await player.ok("game:resign", game_id=game_id)
    await steps.database.sql(f"UPDATE request_counts SET count = {BOT_GAMES_BY_USER.count}")
    assert await player.refused("game:rematch", game_id=game_id) == "rate_limited"
    await steps.advance(BOT_GAMES_BY_USER.seconds + 1)
    await player.ok("game:rematch", game_id=game_id)


async def test_a_download_in_several_parts_is_one_document(steps, monkeypatch):
    monkeypatch.setattr("cuttle.services.accounts.data_download.GAMES_AT_A_TIME", 2)
    player, other = await steps.members(2)
    played = []
    for _ in range(4):
        data = await player.get("/api/me/data")
        assert [each["game_id"] for each in data["games"]] == played
        game = await challenge(player, other)
        await game.play("draw", "draw")
        await game.resign(other)
        played.append(game.id)
    assert data["games"][0] == await player.get(f"/api/games/{played[0]}")
