"""Browser pages that notice what a player should never meet: errors, and other hosts."""

import re
from urllib.parse import urlsplit

from playwright.async_api import expect

from tests.support import programs
from tests.support.player import PATIENCE

AXE = programs.ROOT / "static/node_modules/axe-core/axe.min.js"
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Leads to loopback, but is no secure context, like an address on a room's Wi-Fi.
ROOM_HOST = "room.test"
# Chromium logs these, but they are the API's ordinary refusals, such as 401 when signed out.
REFUSAL = re.compile(r"the server responded with a status of 4\d\d .*/api/")
OFFLINE = re.compile(r"net::ERR_|WebSocket connection to|status of 503")

expect.set_options(timeout=PATIENCE * 1000)


async def launch_chromium(playwright, *, whole=False):
    """The machine's Chromium, or else Playwright's own.

    Its headless shell opens a page for half the CPU, but only the `whole` shows notifications.
    """
    shell = None if whole else programs.find("chromium's shell")
    room = ["--no-proxy-server", f"--host-resolver-rules=MAP {ROOM_HOST} 127.0.0.1"]
    return await playwright.chromium.launch(
        executable_path=shell or programs.find("chromium"),
        channel="chromium" if whole else None,
        args=["--disable-gpu", "--disable-quic", *room],
    )


class Pages:
    """Opens pages, each in a browser profile of its own, and collects their `problems`."""

    def __init__(self, browser, server):
        self._browser = browser
        self._server = server
        self._contexts = []
        self._allowed = [REFUSAL]
        self._seen = []

    async def open(self, path="/", *, player=None, server=None, phone=False, dark=False, **options):
        """A page at `path` (None: still blank), signed in as `player` if one is given.

        `options` go to Playwright's `new_context`. Motion is reduced unless they say otherwise.
        """
        url = options.get("base_url") or (server or player or self._server).url
        context = await self._browser.new_context(
            **{
                **(PHONE if phone else DESKTOP),
                "base_url": url,
                "color_scheme": "dark" if dark else "light",
                "reduced_motion": "reduce",
                **options,
            }
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        self._watch(context, urlsplit(url).netloc)
        if player is not None:
            await context.add_cookies(
                [
                    {"name": name, "value": value, "url": url, "httpOnly": True, "sameSite": "Lax"}
                    for name, value in player.http.cookies.items()
                ]
            )
        page = await context.new_page()
        if path is not None:
            await page.goto(path)
        return page

    def allow(self, pattern):
        """Let through the problems that match: `allow(OFFLINE)` where a test cuts the line."""
        self._allowed.append(re.compile(pattern))

    @property
    def problems(self):
        return [
            problem
            for problem in self._seen
            if not any(pattern.search(problem) for pattern in self._allowed)
        ]

    async def close(self):
        for context in self._contexts:
            await context.close()

    def _watch(self, context, host):
        def on_console(message):
            # Breaches of the Content-Security-Policy arrive here too.
            if message.type == "error":
                self._seen.append(f"console: {message.text} at {message.location['url']}")

        def on_request(request):
            parts = urlsplit(request.url)
            if parts.scheme not in ("data", "blob") and parts.netloc != host:
                self._seen.append(f"request to another host: {request.url}")

        context.on("console", on_console)
        context.on("weberror", lambda error: self._seen.append(f"uncaught: {error.error}"))
        context.on("request", on_request)
        context.on("page", lambda page: page.on("websocket", on_request))


async def stop_clock(page):
    """From now on, the page's new timers run only by `page.clock.run_for` or `resume`."""
    await page.clock.install(time=0)
    # A leap of 30 s could look to the socket like a missed ping.
    await page.clock.pause_at(20)


async def assert_accessible(page):
    """Fail on anything that axe-core finds: WCAG 2.2 AA and its best practices."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text())
    violations = await page.evaluate(
        """async () => {
            // Colours in the middle of a fade would be judged for contrast.
            const ending = document.getAnimations().filter(
                (each) => each.effect.getComputedTiming().endTime < 2000);
            await Promise.allSettled(ending.map((each) => each.finished));
            const rules = {'target-size': {enabled: true}};
            return (await axe.run({rules, preload: false, resultTypes: ['violations']})).violations;
        }"""
    )
    found = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]
    assert not found, "\n".join([f"{page.url} is not accessible:", *found])
