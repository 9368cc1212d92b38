"""Listeners, topics and the order of locks."""

import pytest
from sqlalchemy import event

from cuttle.errors import Refusal
from cuttle.runtime.steps import StepRunner
from cuttle.runtime.versions import versions_of
from cuttle.services.sockets.shared_topic import SharedTopic
from tests.support.games import challenge, pair
from tests.support.moderators import new_moderator


async def perform(steps, listeners, step):
    runner = StepRunner(listeners, lambda *_: None)
    return await steps.site.database.write(lambda conn: runner.perform(conn, steps.now, step))


async def test_listeners_hear_events_in_order_and_may_record_more(steps):
    heard = []
    listeners = {
        int: [lambda tx, number: tx.record(str(number)), lambda _, number: heard.append(number)],
        str: [lambda tx, text: (heard.append(text), tx.touch("board", text))],
    }
    _, news = await perform(steps, listeners, lambda tx: (tx.record(1), tx.record(2)))
    assert heard == [1, 2, "1", "2"]
    assert news.topics == {"board": {"1": 1, "2": 1}}


async def test_a_listener_that_fails_undoes_the_step(steps):
    player = await steps.member()

    def step(tx):
        tx.conn.exec_driver_sql("DELETE FROM sign_ins")
        tx.record(0)

    with pytest.raises(ZeroDivisionError):
        await perform(steps, {int: [lambda _, number: 1 / number]}, step)
    assert (await player.get("/api/me"))["username"] == player.username


async def test_a_follower_hears_of_a_change_once_even_if_its_hint_is_lost(steps):
    async def load(topic_id, version):
        return {"id": topic_id, "version": version}

    player = await steps.member()
    topic = steps.site.hub.topics["board"] = SharedTopic(steps.site, "board", "board:state", load)
    steps.app.loops.append(topic.loop)
    (socket,) = steps.site.hub.sockets.values()
    assert await topic.follow(socket, "a") == 0
    for topic_id in "aab":
        await perform(steps, {}, lambda tx, topic_id=topic_id: tx.touch("board", topic_id))
    for _ in range(3):
        await steps.tick()
    pushed = [payload for name, payload in player.received if name == "board:state"]
    assert pushed == [{"id": "a", "version": 2}]
    assert await steps.read(versions_of, "board", ["a", "b", "c"]) == {"a": 2, "b": 1}


async def test_a_socket_at_its_limit_may_follow_again_what_it_follows(steps):
    await steps.member()
    topic = SharedTopic(steps.site, "board", "board:state", None)
    (socket,) = steps.site.hub.sockets.values()
    for topic_id in "abcdefgha":
        await topic.follow(socket, topic_id)
    with pytest.raises(Refusal) as refused:
        await topic.follow(socket, "i")
    assert refused.value.code == "too_many"


@pytest.mark.postgres_only
async def test_every_step_locks_all_its_players_at_once_and_before_any_game(steps, monkeypatch):
    held = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()"
    perform_step, faults, watched = StepRunner.perform, [], []

    def watching(runner, conn, now, step):
        counts = []

        def after(_conn, _cursor, statement, *_):
            if "pg_advisory_xact_lock" in statement:
                counts.append(conn.exec_driver_sql(held).scalar())
            elif "FOR NO KEY UPDATE OF games" in statement and not counts:
                faults.append("a game was locked before its players")

        event.listen(conn, "after_cursor_execute", after)
        try:
            return perform_step(runner, conn, now, step)
        finally:
            event.remove(conn, "after_cursor_execute", after)
            watched.extend(counts[:1])
            if len(set(counts)) > 1:
                faults.append(f"players were locked in several goes: {counts}")

    moderator, guest = await new_moderator(steps), await steps.guest()
    one, two, three = await steps.members(3)
    monkeypatch.setattr(StepRunner, "perform", watching)
    game = await pair(one, two)
    await game.resign(one)
    await game.rematch()
    await challenge(three, guest, best_of=3)
    await guest.register()
    for action in ("rename", "refund", "suspend"):
        name = (await two.get("/api/me"))["username"]
        ruling = {"action": action, "note": "Arranged games."}
        await moderator.post(f"/api/moderation/players/{name}/actions", ruling)
    await three.post("/api/me/delete", {"password": three.password})
    assert watched.count(2) > 10
    assert faults == []
