import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest

GUIDE = Path(__file__).parents[2] / "docs" / "api.md"


@pytest.mark.sqlite_only
async def test_the_guides_client_plays_a_whole_game(server):
    (source,) = re.findall(r"```python\n(.*?)```", GUIDE.read_text(), re.DOTALL)
    command = [sys.executable, "-c", source, server.url]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert re.fullmatch(r"{'winner': .+, 'reason': '(goal|stalemate)'}\n", done.stdout), done.stderr
