"""A player's data as JSON, a few games at a time, so that a long history holds nobody up."""

from collections.abc import AsyncIterator

from pydantic import TypeAdapter

from cuttle.accounts.limits import DOWNLOADS_BY_USER
from cuttle.accounts.users import User
from cuttle.cost import metered, pace
from cuttle.games.archive import GameDetails, details_of
from cuttle.games.history import finished_game_ids
from cuttle.games.store import load_games
from cuttle.services.accounts.personal_data import PersonalData, all_but_games
from cuttle.services.games.archives import GAMES_AT_A_TIME
from cuttle.services.site import Site

_DATA = TypeAdapter(PersonalData)
_GAMES = TypeAdapter(list[GameDetails])


async def download(site: Site, user: User) -> AsyncIterator[bytes]:
    """Any refusal comes from this call, before the first part."""
    await site.count(DOWNLOADS_BY_USER, user.id)
    await pace()
    data = await site.read(all_but_games, user, site.heartbeat.estimate())
    await pace()
    rest = _DATA.dump_json(data, exclude={"games"})
    await pace()
    return _parts(site, rest, await site.read(finished_game_ids, user.id))


async def _parts(site: Site, rest: bytes, game_ids: list[str]) -> AsyncIterator[bytes]:
    yield rest.removesuffix(b"}") + b',"games":['
    for start in range(0, len(game_ids), GAMES_AT_A_TIME):
        await pace()
        games = await metered(_some_games(site, game_ids[start : start + GAMES_AT_A_TIME]))
        yield b"," + games if start else games
    yield b"]}"


async def _some_games(site: Site, game_ids: list[str]) -> bytes:
    games = sorted(await site.read(load_games, game_ids), key=lambda game: game.created_at)
    return _GAMES.dump_json([details_of(game) for game in games])[1:-1]
