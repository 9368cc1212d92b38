"""docs/hosting.md is true: its settings are the site's, and its nginx config works."""

import contextlib
import re
import ssl

import pytest
import trustme

from cuttle.settings import Settings
from tests.support import programs
from tests.support.games import challenge
from tests.support.player import Player
from tests.support.service import HOST, Port, Service

GUIDE = (programs.ROOT / "docs/hosting.md").read_text()
TOKEN = "a token for the scraper"


class Nginx(Service):
    """The guide's config, with only its addresses and certificate changed."""

    def __init__(self):
        super().__init__()
        self.url = f"https://localhost:{self.port}"
        self.plain_port = Port()
        authority = trustme.CA()
        self.tls = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
        self._certificate = self.folder / "site.pem"
        pem = authority.issue_cert("localhost").private_key_and_cert_chain_pem
        pem.write_to_path(str(self._certificate))

    def configure(self, upstream):
        site = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
        for pattern, ours in {
            r"listen 80\b": f"listen {HOST}:{self.plain_port.number}",
            r"listen 443\b": f"listen {HOST}:{self.port}",
            r"/etc/letsencrypt/\S+\.pem": self._certificate,
            r"cuttle\.example\.org": "localhost",
            r"http://127\.0\.0\.1:8000": upstream,
        }.items():
            site, changed = re.subn(pattern, str(ours), site)
            assert changed, pattern
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {self.folder}/nginx.pid; events {{}}\n"
            f"http {{ access_log off; {temporary}\n{site}}}"
        )

    def command(self):
        return [programs.require("nginx"), "-e", "stderr", "-c", self.folder / "nginx.conf"]

    def close(self):
        self.plain_port.release()
        super().close()


@pytest.fixture
async def proxied(new_server):
    """The proxy, the site behind it, and a maker of visitors who come through it."""
    async with contextlib.AsyncExitStack() as stack:
        nginx = Nginx()
        stack.callback(nginx.close)
        server = new_server(
            public_url=nginx.url, trusted_proxies=HOST, rate_limits="on", metrics_token=TOKEN
        )
        nginx.configure(server.url)
        nginx.start()

        def visitor():
            player = Player(nginx.url, headers={"Origin": nginx.url}, tls=nginx.tls)
            stack.push_async_callback(player.close)
            return player

        yield nginx, server, visitor


async def test_the_site_works_behind_the_guides_nginx(proxied):
    nginx, server, visitor = proxied
    north, south = await visitor().register(), await visitor().play_as_guest()
    assert [cookie.secure for cookie in north.http.cookies.jar] == [True]
    game = await challenge(await north.connect(), await south.connect())
    assert (await game.play_out())["status"] == "over"

    http = visitor().http
    assert "strict-transport-security" in (await http.get("/healthz")).headers
    plain = await http.get(f"http://localhost:{nginx.plain_port.number}/rules")
    assert (plain.status_code, plain.headers["location"]) == (301, "https://localhost/rules")
    elsewhere = await http.post("/api/auth/guest", headers={"Origin": "https://example.com"})
    assert elsewhere.status_code == 403

    # A visitor cannot shake off a limit by claiming another address.
    guess = {"username": north.username, "password": "not the password"}
    for number in range(11):
        claim = {"X-Forwarded-For": f"192.0.2.{number}"}
        answer = await http.post("/api/auth/login", json=guess, headers=claim)
    assert answer.status_code == 429

    metrics = await http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    exported = set(re.findall(r"^# TYPE (\w+)(?<!_created) ", metrics.text, re.MULTILINE))
    assert exported == set(re.findall(r"^\| `(cuttle_\w+)`", GUIDE, re.MULTILINE))
    assert "Traceback" not in server.log


def test_the_guide_lists_every_setting():
    listed = re.findall(r"^\| `CUTTLE_(\w+)`", GUIDE, re.MULTILINE)
    assert sorted(listed) == sorted(name.upper() for name in Settings.model_fields)
