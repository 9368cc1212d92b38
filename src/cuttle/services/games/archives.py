"""Replays and series, as JSON. What cannot change is worked out once."""

from functools import partial

import orjson
from pydantic import TypeAdapter

from cuttle.cost import pace
from cuttle.games import archive
from cuttle.games.archive import GameDetails, GameSummary, SeriesDetails
from cuttle.games.replaying import render_replay
from cuttle.games.store import load_game, load_games
from cuttle.runtime.cache import Cache
from cuttle.runtime.process_pool import ProcessPool
from cuttle.services.site import Site

REPLAY_BYTES = 16_000_000
SERIES_BYTES = 4_000_000
# A few milliseconds' worth, after which the event loop gets on with other work.
GAMES_AT_A_TIME = 20

_DETAILS = TypeAdapter(GameDetails)
_SUMMARY = TypeAdapter(GameSummary)
_SERIES = TypeAdapter(SeriesDetails)


class Archives:
    def __init__(self, site: Site, pool: ProcessPool) -> None:
        self._site = site
        self._pool = pool
        self._replays: Cache[tuple[bytes, bytes]] = Cache(
            REPLAY_BYTES, lambda both: sum(map(len, both))
        )
        self._earlier_games: Cache[list[bytes]] = Cache(
            SERIES_BYTES, lambda games: 500 + sum(map(len, games))
        )

    async def replay(self, game_id: str) -> tuple[bytes, bytes]:
        """Plain, and in gzip."""
        game = await self._site.read(load_game, game_id)
        archive.require_over(game)
        # The details are the key, since a player's name and the series' score can still change.
        details = _DETAILS.dump_json(archive.details_of(game))
        render = partial(self._pool.run_charged, render_replay, game.record, details)
        return await self._replays.get_or_make(details, render)

    async def series(self, series_id: str) -> bytes:
        game = await self._site.read(archive.latest_of_series, series_id)
        latest = archive.summary_of(game)
        # An earlier game changes only when one of its players does, and they are in this one too.
        earlier = await self._earlier_games.get_or_make(
            (game.id, orjson.dumps(game.players)), partial(self._before, latest)
        )
        page = _SERIES.dump_python(SeriesDetails(latest.series, [latest]), mode="json")
        page["games"][:0] = map(orjson.Fragment, earlier)
        return orjson.dumps(page)

    async def _before(self, latest: GameSummary) -> list[bytes]:
        game_ids = await self._site.read(archive.earlier_in_series, latest)
        summaries: dict[str, bytes] = {}
        for start in range(0, len(game_ids), GAMES_AT_A_TIME):
            await pace()
            for game in await self._site.read(load_games, game_ids[start:][:GAMES_AT_A_TIME]):
                summaries[game.id] = _SUMMARY.dump_json(archive.summary_of(game))
        return [summaries[game_id] for game_id in game_ids]
