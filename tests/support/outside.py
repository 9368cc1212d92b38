"""Stand-ins on loopback for a browser maker's push service and for Discord."""

import asyncio
import base64
import json
import os
import secrets
import time
from dataclasses import dataclass

import http_ece
from aiohttp import web
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.player import eventually
from tests.support.service import HOST, Port


def _encoded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def _decoded(text):
    return base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))


@dataclass
class Received:
    headers: object
    body: bytes


class Outside:
    """`async with Outside() as outside`: an HTTP server with any number of endpoints."""

    async def __aenter__(self):
        self._port = Port()
        self.origin = f"http://{HOST}:{self._port.number}"
        self._endpoints = {}
        app = web.Application()
        app.router.add_route("*", "/{name}", self._answer)
        self._runner = web.AppRunner(app, shutdown_timeout=0.01, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, self._port.number).start()
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()
        self._port.release()

    def endpoint(self, kind=None):
        name = secrets.token_urlsafe()
        self._endpoints[name] = (kind or Endpoint)(self.origin, name)
        return self._endpoints[name]

    async def device(self, player):
        """A browser in which the player has turned push on."""
        device = self.endpoint(Device)
        device.site_key = (await player.get("/api/push/key"))["key"]
        await player.post("/api/push/subscriptions", device.subscription)
        return device

    async def _answer(self, request):
        endpoint = self._endpoints[request.match_info["name"]]
        received = Received(request.headers, await request.read())
        endpoint.attempts += 1
        answer = endpoint.answers.pop(0) if endpoint.answers else 201
        if answer == Endpoint.SILENCE:
            await asyncio.Event().wait()
        if answer == 201:
            endpoint.taken.append(received)
        return web.Response(status=answer) if isinstance(answer, int) else answer


class Endpoint:
    """It gives its `answers` in turn (a status, a Response or SILENCE), and then takes all."""

    SILENCE = "silence"

    def __init__(self, origin, name):
        self.origin, self.url = origin, f"{origin}/{name}"
        self.answers, self.taken, self.attempts = [], [], 0

    @property
    def messages(self):
        return [self.read(each) for each in self.taken]

    def read(self, received):
        return json.loads(received.body)

    async def message(self, number=1):
        """Wait for a real server to deliver that many, and return the last of them."""

        async def arrived():
            return len(self.taken) >= number

        await eventually(arrived)
        return self.messages[number - 1]


class Device(Endpoint):
    """It checks and decrypts a push with other libraries than the site uses."""

    def __init__(self, origin, name):
        super().__init__(origin, name)
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _encoded(point), "auth": _encoded(self._auth)}
        self.subscription = {"endpoint": self.url, "expirationTime": None, "keys": keys}
        self.site_key = None

    @property
    def titles(self):
        return [each["title"] for each in self.messages]

    def read(self, received):
        self._check_signature(received.headers["Authorization"])
        assert received.headers["Content-Encoding"] == "aes128gcm"
        assert int(received.headers["TTL"]) > 0
        assert len(received.body) <= 4096
        plain = http_ece.decrypt(received.body, private_key=self._key, auth_secret=self._auth)
        return json.loads(plain)

    def _check_signature(self, authorization):
        token, key = authorization.removeprefix("vapid t=").split(", k=")
        assert key == self.site_key
        signed, _, signature = token.rpartition(".")
        r, s = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
        public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(key))
        public.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        header, claims = (json.loads(_decoded(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", self.origin)
        assert claims["sub"].startswith("https://")
        assert 0 < claims["exp"] - time.time() <= 86400
