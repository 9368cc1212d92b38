import pytest

from tests.support.mail import Mailbox
from tests.support.outside import Outside


@pytest.fixture
async def outside():
    async with Outside() as outside:
        yield outside


@pytest.fixture
def discord(outside):
    return outside.endpoint()


@pytest.fixture
def mailbox():
    with Mailbox() as mailbox:
        yield mailbox


@pytest.fixture
async def site(new_steps, outside, discord):
    """Steps whose push service and webhook are stand-ins."""
    return await new_steps(push_origins=outside.origin, webhook_url=discord.url)
