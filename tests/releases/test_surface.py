"""Programs written for any release keep working."""

import json

import pytest

from tests.releases import conversation, stored, surface
from tests.releases.compatibility import broken_promises

pytestmark = pytest.mark.parametrize("release", stored.RELEASES)


def test_routes_events_commands_settings_and_names_have_only_grown(release):
    current = json.loads(json.dumps(surface.describe()))
    faults = broken_promises(stored.read(release, "surface.json"), current)
    assert not faults, "\n".join(faults)


async def test_sockets_are_still_sent_all_that_they_were(release, new_server):
    seen = await conversation.observe_sockets(new_server(**conversation.SETTINGS))
    missing = set(stored.read(release, "sockets.json")) - set(seen)
    assert not missing, "No longer true:\n" + "\n".join(sorted(missing))
