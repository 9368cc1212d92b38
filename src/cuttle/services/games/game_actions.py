"""What a socket can do at a table."""

import time

from cuttle.accounts.blocks import require_no_block
from cuttle.accounts.limits import BOT_GAMES_BY_USER, HINTS_BY_USER, PHRASES_BY_USER
from cuttle.games import attendance
from cuttle.games.correspondence import carry_on
from cuttle.games.creation import Terms
from cuttle.games.days import Days
from cuttle.games.game import Game, RulesId
from cuttle.games.store import load_game
from cuttle.lobby.playing_on import terms_from
from cuttle.lobby.rematches import offer_rematch
from cuttle.lobby.starting import start_against_bot
from cuttle.presence.connections import stop_attending
from cuttle.services.games.computer import Computer
from cuttle.services.games.make_move import make_move
from cuttle.services.metrics import MOVE_SECONDS
from cuttle.services.site import Site
from cuttle.services.sockets.hub import Socket

GAMES_PER_SOCKET = 8


class GameActions:
    def __init__(self, site: Site, computer: Computer) -> None:
        self._site = site
        self._computer = computer

    async def join(self, socket: Socket, game_id: str, confirms: bool = False) -> None:
        site = self._site
        with site.rooms.expecting(game_id):
            game = await site.run(attendance.join, game_id, socket.id, socket.user_id, confirms)
            await site.rooms.enter(socket, game)
        self._computer.consider(game)
        if len(socket.seats) > GAMES_PER_SOCKET:
            await self.leave(socket, self._least_wanted(socket))

    def _least_wanted(self, socket: Socket) -> str:
        """The oldest game that is over, or else the oldest that the socket only watches."""

        def wanted(game_id: str) -> tuple[bool, bool]:
            game = self._site.rooms.game(game_id)
            return game is not None and game.status != "over", socket.seats[game_id] is not None

        return min(list(socket.seats)[:-1], key=wanted)

    async def leave(self, socket: Socket, game_id: str) -> None:
        site, seat = self._site, socket.seats.get(game_id)
        game = site.rooms.game(game_id)
        if seat is not None and game is not None and game.status != "over":
            await site.run(attendance.leave_seat, game_id, socket.id, seat)
        elif game_id in socket.seats:
            await site.database.write_one(lambda conn: stop_attending(conn, socket.id, game_id))
        site.rooms.leave(socket, game_id)

    async def _seat(self, game_id: str, user_id: int) -> tuple[Game, int]:
        game = self._site.rooms.game(game_id) or await self._site.read(load_game, game_id)
        return game, game.require_seat(user_id)

    async def move(self, socket: Socket, user_id: int, game_id: str, ply: int, text: str) -> None:
        began = time.perf_counter()
        game, seat = await self._seat(game_id, user_id)
        if game_id not in socket.seats and game.status == "playing":
            await self.join(socket, game_id)  # whoever moves is not away
        self._computer.consider(await make_move(self._site, game_id, seat, ply, text))
        MOVE_SECONDS.observe(time.perf_counter() - began)

    async def resign(self, user_id: int, game_id: str) -> None:
        await self._site.run(self._site.referee.resign, game_id, user_id)

    async def offer_draw(self, user_id: int, game_id: str) -> None:
        await self._site.run(self._site.referee.offer_draw, game_id, user_id)

    async def claim(self, user_id: int, game_id: str) -> None:
        site = self._site
        await site.run_at(await site.heartbeat.confirmed(), site.referee.claim, game_id, user_id)

    async def carry_on(self, user_id: int, game_id: str, days: Days) -> None:
        await self._site.run(carry_on, game_id, user_id, days)

    async def say(self, user_id: int, game_id: str, phrase: str) -> None:
        game, seat = await self._seat(game_id, user_id)
        await self._site.count(PHRASES_BY_USER, user_id)
        if not game.against_computer:
            await self._site.read(require_no_block, *game.people)
        payload = {"game_id": game_id, "seat": seat, "phrase": phrase}
        await self._site.tell_table(game_id, "game:phrase", payload)

    async def start_against_bot(self, user_id: int, rules: RulesId, level: int) -> str:
        await self._site.count(BOT_GAMES_BY_USER, user_id)
        terms = Terms("bot", rules, "bot", bot_level=level)
        return (await self._site.run(start_against_bot, self._site.referee, user_id, terms)).id

    async def play_on(self, user_id: int, game_id: str, ply: int, seat: int, level: int) -> str:
        await self._site.count(BOT_GAMES_BY_USER, user_id)
        terms = terms_from(await self._site.read(load_game, game_id), ply, seat, level)
        return (await self._site.run(start_against_bot, self._site.referee, user_id, terms)).id

    async def rematch(self, user_id: int, game_id: str) -> None:
        site = self._site
        if site.limited and (await self._seat(game_id, user_id))[0].against_computer:
            await site.count(BOT_GAMES_BY_USER, user_id)
        await site.run(offer_rematch, site.referee, game_id, user_id)

    async def hint(self, user_id: int, game_id: str) -> dict[str, object]:
        game = await self._site.read(load_game, game_id)
        seat = game.require_seat(user_id)
        await self._site.count(HINTS_BY_USER, user_id)
        move, reason = await self._computer.hint(game, seat)
        return {"move": move, "ply": game.ply, "reason": reason}
