"""The real `cuttle connect`, as a subprocess."""

import re

from tests.support.programs import ROOT
from tests.support.server import CUTTLE, environment
from tests.support.service import Service

GUIDE = (ROOT / "docs" / "connect.md").read_text()


class GuidesBot(Service):
    """Runs the guide's bot by the guide's own commands, with only its placeholders filled in."""

    def __init__(self, url, token):
        super().__init__()
        (source,) = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
        (self.folder / re.search(r"Save this as `(.+?)`", GUIDE)[1]).write_text(source)
        script = "".join(re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL))
        self._script = script.replace("cuttle_YOUR_TOKEN", token).replace(
            "http://127.0.0.1:8000", url
        )

    def command(self):
        return ["bash", "-ec", self._script]

    def popen_options(self):
        env = environment()
        return {"env": env | {"PATH": f"{CUTTLE.parent}:{env['PATH']}"}}

    def ready(self):
        return "Connected as" in self.log
