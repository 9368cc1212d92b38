"""The floor: a Socket.IO server that writes one row for each move and tells both players.

It has no accounts, rules, clocks or views. Every "game" is an endless exchange of one move.
"""

import asyncio
import sys

import socketio
import uvicorn
from sqlalchemy import Column, Integer, MetaData, Table, Text, insert
from sqlalchemy.ext.asyncio import create_async_engine

metadata = MetaData()
moves = Table(
    "moves",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("ply", Integer, primary_key=True),
    Column("move", Text),
)


def create_app(database_url: str) -> socketio.ASGIApp:
    engine = create_async_engine(
        database_url.replace("postgresql:", "postgresql+asyncpg:"),
        isolation_level="AUTOCOMMIT",
        pool_size=10,
        max_overflow=0,
    )
    server = socketio.AsyncServer(async_mode="asgi", transports=["websocket"])
    store = insert(moves)
    turns = asyncio.Semaphore(10)  # as in the real server: waiting inside the pool costs more

    async def create_table() -> None:
        async with engine.connect() as conn:
            await conn.run_sync(metadata.create_all)

    @server.on("game:join")
    async def join(sid: str, asked: dict[str, str]) -> dict[str, bool]:
        await server.enter_room(sid, asked["game_id"])
        return {"ok": True}

    @server.on("game:move")
    async def move(_: str, asked: dict[str, str | int]) -> dict[str, bool]:
        async with turns, engine.connect() as conn:
            await conn.execute(store, asked)
        await server.emit("game:state", {**asked, "ply": int(asked["ply"]) + 1}, asked["game_id"])
        return {"ok": True}

    return socketio.ASGIApp(server, on_startup=create_table)


if __name__ == "__main__":
    uvicorn.run(
        create_app(sys.argv[1]),
        port=int(sys.argv[2]),
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        log_level="warning",
    )
