"""A real OpenID Connect provider on loopback: `oidc-provider-mock`, made a little stricter."""

import contextlib
import re
import threading
from unittest.mock import patch
from urllib.parse import parse_qsl, urlencode, urlsplit

import oidc_provider_mock
from authlib.integrations.flask_oauth2.requests import FlaskOAuth2Request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oidc.core import OpenIDCode
from flask import request
from werkzeug.serving import make_server

from tests.support.service import HOST

PROVIDERS = "/api/auth/providers"


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


@contextlib.contextmanager
def _older_authlib():
    """The last mock for Python 3.11 uses Authlib's server side as it was before 1.10."""
    with (
        patch.object(
            FlaskOAuth2Request,
            "__getattr__",
            lambda self, name: getattr(self.payload, name),
            create=True,
        ),
        patch.multiple(
            OpenIDCode,
            resolve_client_private_key=lambda self, _: self.get_jwt_config(None)["key"],
            get_client_claims=lambda self, client: {
                "iss": self.get_jwt_config(None)["iss"],
                "aud": [client.get_client_id()],
            },
        ),
    ):
        yield


class MockProvider:
    """`settings` point a site at it. It answers 503 for any path that is in `broken`."""

    def __init__(self):
        self.app = oidc_provider_mock.app()
        self.app.before_request(self._check)
        self.app.after_request(self._amend)
        self.broken = set()
        self._challenges = {}
        self._server = make_server(HOST, 0, self.app, threaded=True)
        self.url = f"http://{HOST}:{self._server.server_port}"
        self.settings = {
            "oidc_issuer": self.url,
            "oidc_client_id": "cuttle",
            "oidc_client_secret": "a secret",
            "oidc_name": "Harbour",
        }

    @contextlib.contextmanager
    def running(self):
        thread = threading.Thread(target=self._server.serve_forever, args=(0.02,))
        thread.start()
        try:
            with _older_authlib():
                yield self
        finally:
            self._server.shutdown()
            thread.join()

    def _check(self):
        """The mock itself ignores PKCE."""
        if request.path in self.broken:
            return "Down for repairs", 503
        if request.path == "/oauth2/token":
            proof = ("S256", create_s256_code_challenge(request.form.get("code_verifier", "")))
            if self._challenges.get(request.form["code"]) != proof:
                return {"error": "invalid_grant"}, 400
        return None

    def _amend(self, response):
        if request.path == "/oauth2/authorize" and response.location:
            asked, answer = request.args, query_of(response.location)
            challenge = asked.get("code_challenge_method"), asked.get("code_challenge")
            self._challenges[answer.get("code")] = challenge
            if "state" not in answer:  # RFC 6749 wants it on a refusal too
                response.location += "&" + urlencode({"state": asked["state"]})
        elif response.mimetype == "text/html":  # its style sheet is on another host
            response.data = re.sub(rb"<link[^>]*>", b"", response.data)
        return response

    def describe(self, subject, **claims):
        self.app.test_client().put(f"/users/{subject}", json=claims, base_url=self.url)

    def answer(self, url, subject):
        """The query that a browser comes back with. With no subject, the person declined."""
        form = {"sub": subject} if subject else {"action": "deny"}
        return query_of(self.app.test_client().post(url, data=form).location)

    async def visit(self, player, subject, provider="oidc", **start):
        """There and back. Returns the site's verdict, and the state to finish with."""
        url = (await player.post(f"{PROVIDERS}/{provider}/start", start))["url"]
        answer = self.answer(url, subject)
        return await player.post(f"{PROVIDERS}/{provider}/return", answer), answer["state"]

    async def enter(self, player, subject, username=None, provider="oidc", **start):
        _, state = await self.visit(player, subject, provider, **start)
        body = {"state": state, "username": username}
        player.username = (await player.post(f"{PROVIDERS}/{provider}/finish", body))["username"]
        return player
