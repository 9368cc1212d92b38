"""One browser tab's worth of client: HTTP with a cookie, and a socket."""

import asyncio
import secrets
import ssl
from collections import defaultdict

import httpx
import socketio

PASSWORD = "ink and eight arms"
# How long anything is awaited. Only a failing test waits this long.
PATIENCE = 30
# It trusts nobody. Loading the usual certificates would take longer than most requests do.
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def new_name():
    """All are of one length, so that none is part of another."""
    return f"squid{secrets.randbelow(10**9):09}"


async def eventually(probe, patience=PATIENCE):
    """Await `probe()` until it gives something true, and return that."""
    async with asyncio.timeout(patience):
        while not (result := await probe()):
            await asyncio.sleep(0.03)
    return result


class Player:
    """`http` is an httpx client with the cookie; `received` lists every (event, payload) that
    the socket got, and `acknowledgements` every (event, answer)."""

    def __init__(self, url, *, headers=None, tls=_TLS, transport=None):
        self.url = url
        self.http = httpx.AsyncClient(
            base_url=url,
            headers=headers,
            timeout=PATIENCE,
            verify=tls,
            transport=transport,
            trust_env=False,
            # Shorter than the server's, or it could close a connection just as we reuse it.
            limits=httpx.Limits(keepalive_expiry=1),
        )
        self.username = None
        self.password = None
        self.socket = None
        self.received = []
        self.acknowledgements = []
        self._headers = headers or {}
        self._tls = tls
        self._unread = defaultdict(list)
        self._states = {}
        self._news = asyncio.Event()
        self._tabs = []

    async def api(self, method, path, body=None):
        """The JSON answer to a request that must succeed."""
        response = await self.http.request(method, path, json=body)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    async def get(self, path):
        return await self.api("GET", path)

    async def post(self, path, body=None):
        return await self.api("POST", path, body)

    async def register(self, username=None, password=PASSWORD):
        return await self._sign_in("register", username or new_name(), password)

    async def login(self, username, password=PASSWORD):
        return await self._sign_in("login", username, password)

    async def play_as_guest(self):
        await self.post("/api/auth/guest")
        self.username = (await self.get("/api/me"))["username"]
        return self

    async def _sign_in(self, route, username, password):
        await self.post(f"/api/auth/{route}", {"username": username, "password": password})
        self.username, self.password = username, password
        return self

    @property
    def connected(self):
        return self.socket is not None and self.socket.connected

    async def connect(self):
        """Open a socket, in place of any earlier one. It never reconnects by itself."""
        await self.disconnect()
        self.socket = socketio.AsyncClient(
            reconnection=False, handle_sigint=False, websocket_extra_options={"ssl": self._tls}
        )
        self.socket.on("*", self._receive)
        self.socket.on("disconnect", lambda reason: self._receive("disconnect", reason))
        await self.socket.connect(
            self.url,
            headers=self._socket_headers(),
            transports=["websocket"],
            wait_timeout=PATIENCE,
        )
        return self

    def _socket_headers(self):
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return {"Cookie": cookie, **self._headers}

    async def disconnect(self):
        if self.socket is not None:
            socket, self.socket = self.socket, None
            await socket.disconnect()
            if socket.eio.http is not None:
                await socket.eio.http.close()
            self._unread["disconnect"].clear()

    async def new_tab(self, url=None):
        """Another connected Player with this one's sign-in; `url` names another process."""
        tab = self._blank_tab(url or self.url)
        self._tabs.append(tab)
        tab.username, tab.password = self.username, self.password
        tab.http.cookies.update(self.http.cookies)
        return await tab.connect()

    def _blank_tab(self, url):
        return Player(url, headers=self._headers, tls=self._tls)

    async def close(self):
        for tab in self._tabs:
            await tab.close()
        await self.disconnect()
        await self.http.aclose()

    async def call(self, event, payload=None, /, **fields):
        """Send an event, and return its acknowledgement, whatever that says."""
        answer = await self.socket.call(
            event, fields if payload is None else payload, timeout=PATIENCE
        )
        self.acknowledgements.append((event, answer))
        return answer

    async def ok(self, event, payload=None, /, **fields):
        """The acknowledgement of an event that must be accepted."""
        answer = await self.call(event, payload, **fields)
        assert answer["ok"], f"{event} {payload or fields}: {answer}"
        return answer

    async def refused(self, event, payload=None, /, **fields):
        """The error code of an event that must be refused."""
        answer = await self.call(event, payload, **fields)
        assert not answer["ok"], f"{event} {payload or fields} was accepted"
        return answer["error"]["code"]

    async def event(self, name, condition=None, /, **fields):
        """The payload of the first such event, past or future, that no earlier call returned.

        `event("disconnect")` waits for the server to close the socket.
        """
        unread = self._unread[name]

        def take():
            for index, payload in enumerate(unread):
                if _matches(payload, condition, fields):
                    return [unread.pop(index)]
            return None

        return (await self._until(take, f"{name} {fields}", lambda: unread[-3:]))[0]

    async def state(self, game_id, condition=None, /, **fields):
        """The game's newest snapshot, once that matches: `state(game_id, status="over")`."""

        def newest():
            state = self._states.get(game_id)
            return state if state and _matches(state, condition, fields) else None

        return await self._until(newest, f"a snapshot {fields}", lambda: self._states.get(game_id))

    async def join(self, game_id):
        """Take my seat, or watch, and return the snapshot that answers, with its history."""
        self._unread["game:state"].clear()
        await self.ok("game:join", game_id=game_id)
        return await self.event("game:state", lambda state: "history" in state, game_id=game_id)

    async def move(self, game_id, move):
        """Wait for my decision, make a move that must be legal, and return the next snapshot."""
        state = await self.state(game_id, lambda state: state["legal"])
        await self.ok("game:move", game_id=game_id, ply=state["ply"], move=move)
        return await self.state(game_id, lambda after: after["ply"] > state["ply"])

    def _receive(self, event, payload=None):
        self.received.append((event, payload))
        self._unread[event].append(payload)
        if event == "game:state":
            known = self._states.get(payload["game_id"])
            if known is None or known["version"] <= payload["version"]:
                self._states[payload["game_id"]] = payload
        self._news.set()

    async def _until(self, find, wanted, instead):
        try:
            async with asyncio.timeout(PATIENCE):
                while (found := find()) is None:
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise AssertionError(
                f"{self.username} waited in vain for {wanted}, and has {instead()}"
            ) from None
        return found


def _matches(payload, condition, fields):
    same = all(payload.get(name) == value for name, value in fields.items())
    return same and (condition is None or condition(payload))
