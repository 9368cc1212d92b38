"""One function for each figure. Each starts its own server, and prints what it measured."""

import asyncio
from statistics import median

from benchmarks.load.clients import BarePlayer, Client, Player, Tally
from benchmarks.load.stage import Reading, in_batches, staged
from tests.support.postgres import Postgres

FLAT_OUT_GAMES = 40
OPENINGS = 500
CROWD_GAMES, CROWD_PAUSE = 2000, 4
ROUNDS, ROUND_SECONDS = 5, 8
PASSWORD = "a password for a benchmark"


async def _bare_moves(postgres: Postgres) -> Reading:
    async with staged(postgres, bare=True) as stage:
        bare = await stage.connect([BarePlayer(stage.tally, n) for n in range(2 * FLAT_OUT_GAMES)])
        await in_batches(each.call("game:join", game_id=each.game_id) for each in bare)
        for each in bare:
            await each.act(0)
        await stage.watch(2)
        return await stage.watch(ROUND_SECONDS)


async def _moves_alone(postgres: Postgres) -> Reading:
    """Openings, so that no game starts or ends."""
    async with staged(postgres) as stage:
        players = await stage.ranked_players(OPENINGS)
        before = stage.read()
        await stage.release(players, until_ply=4)
        await stage.until(lambda: all(player.state["ply"] >= 4 for player in players))
        return stage.read() - before


async def _whole_games(postgres: Postgres) -> Reading:
    async with staged(postgres) as stage:
        await stage.release(await stage.ranked_players(FLAT_OUT_GAMES))
        await stage.watch(2)
        reading = await stage.watch(ROUND_SECONDS)
        tally = stage.tally
        print(f"games of {tally.moves / tally.games:.0f} moves; median bytes a snapshot", end="")
        for first, last in ((1, 1000), (1, 20), (21, 50), (51, 1000)):
            if some := [size for ply, size in tally.sizes if first <= ply <= last]:
                print(f", moves {first} to {last}: {median(some):.0f}", end="")
        print()
        return reading


async def flat_out(postgres: Postgres) -> None:
    """CPU a move, moves a second and bytes a move, beside the bare server's."""
    kinds = {"bare server": _bare_moves, "moves alone": _moves_alone, "whole games": _whole_games}
    # In turns, because a shared machine's speed drifts.
    rounds = [{name: await run(postgres) for name, run in kinds.items()} for _ in range(ROUNDS)]
    for name in kinds:
        readings = sorted((each[name] for each in rounds), key=lambda each: each.ms_per_move)
        print(f"{name}, the middle round: {readings[ROUNDS // 2]}")
    for figure in ("ms_per_move", "moves_per_second"):
        ratios = [
            getattr(each["whole games"], figure) / getattr(each["bare server"], figure)
            for each in rounds
        ]
        spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"whole games, {figure} over the bare server's: {spread}")


async def crowd(postgres: Postgres) -> None:
    """2,000 games, each with a move every 4 seconds on average."""
    async with staged(postgres) as stage:
        players = await stage.ranked_players(CROWD_GAMES)
        stage.tally.pause = CROWD_PAUSE
        await stage.release(players)
        await stage.watch(50)  # until games are ending and starting too
        games = stage.tally.games
        reading = await stage.watch(60)
        print(f"{stage.latency}, as {stage.tally.games - games} games ended; {reading}")


async def idle(postgres: Postgres) -> None:
    """Memory for each of 10,000 idle, signed-in sockets."""
    async with staged(postgres) as stage:
        clients = [Client(stage.tally, token) for token in await stage.new_tokens(10_050)]
        await stage.connect(clients[:50])
        before = stage.memory
        await stage.connect(clients[50:])
        reading = await stage.watch(20)
        each = (stage.memory - before) / 10_000 / 1000
        print(f"{each:.1f} kB a socket, and {reading.server_cpu / reading.seconds:.0%} of a core")


async def neighbours(postgres: Postgres) -> None:
    """100 human games at a move a second, beside a burst of sign-ins, then beside bots."""
    async with staged(postgres) as stage:

        async def post(route: str) -> None:
            body = {"username": "burst", "password": PASSWORD}
            url = f"{stage.server.url}/api/auth/{route}"
            async with stage.session.post(url, json=body, raise_for_status=True):
                pass

        await post("register")
        players = await stage.ranked_players(100)
        stage.tally.pause = 1
        await stage.release(players)
        await stage.watch(10)
        print(f"alone: {stage.latency}")

        stage.tally.latencies.clear()
        before = stage.read()
        await asyncio.gather(*(post("login") for _ in range(200)))
        print(f"200 sign-ins, done in {(stage.read() - before).seconds:.1f} s: {stage.latency}")

        bots = Tally()
        challengers = await stage.connect(
            [Player(bots, each) for each in await stage.new_tokens(20)]
        )
        await in_batches(each.call("bot:start", rules="cttl", level=4) for each in challengers)
        await stage.watch(20)
        print(f"20 top-level bot games, in which people made {bots.moves} moves: {stage.latency}")


async def pairing(postgres: Postgres) -> None:
    """The cost of queueing and pairing a crowd, which all ask at once."""
    for count in (500, 5000):
        async with staged(postgres) as stage:
            started: list[str] = []

            class Seeker(Client):
                async def on_start(self, game_id: str, started: list[str] = started) -> None:
                    started.append(game_id)

            seekers = [Seeker(stage.tally, token) for token in await stage.new_tokens(count)]
            await stage.connect(seekers)
            before = stage.read()
            await in_batches(each.call("queue:join") for each in seekers)
            await stage.until(lambda started=started, count=count: len(started) >= count)
            took = stage.read() - before
            print(
                f"{count:,} players: {took.seconds:.1f} s, "
                f"{1000 * took.server_cpu / count:.2f} ms of CPU each"
            )


async def spectators(postgres: Postgres) -> None:
    """The cost of one game's moves, by the number watching."""

    class Spectator(Client):
        async def on_state(self, text: str) -> None:
            if '"next_game_id":"' in text:
                await self.send(
                    "game:join", game_id=text.partition('"next_game_id":"')[2].split('"')[0]
                )

    for count in (100, 1000):
        async with staged(postgres) as stage:
            players = await stage.ranked_players(1)
            watchers = await stage.connect([Spectator(stage.tally) for _ in range(count)])
            game_id = players[0].state["game_id"]
            await in_batches(each.call("game:join", game_id=game_id) for each in watchers)
            stage.tally.pause = 0.3
            await stage.release(players)
            reading = await stage.watch(15)
            each = 1000 * reading.server_cpu / sum(watcher.snapshots for watcher in watchers)
            print(
                f"{count:,} spectators: {reading.ms_per_move:.1f} ms of CPU a move, "
                f"{each:.3f} ms a snapshot"
            )


async def memory(postgres: Postgres) -> None:
    """Resident memory as 10,000 games finish."""
    async with staged(postgres) as stage:
        await stage.release(await stage.ranked_players(FLAT_OUT_GAMES))
        for games in (1000, 2500, 5000, 7500, 10_000):
            await stage.until(lambda games=games: stage.tally.games >= games, every=0.5)
            print(f"{games:,} games: {stage.memory / 1e6:.1f} MB")


SCENARIOS = {
    each.__name__: each for each in (flat_out, crowd, idle, neighbours, pairing, spectators, memory)
}
