"""An address is shown as waiting exactly while a link that was sent to it works."""

import pytest

from tests.support.answers import failure
from tests.support.mail import Mailbox
from tests.support.player import PASSWORD

pytestmark = pytest.mark.sqlite_only

ADDRESS = "ink@example.org"


async def pending(player):
    return (await player.get("/api/me/account"))["unconfirmed_email"]


async def ask(player, mailbox):
    await player.post("/api/me/email", {"password": PASSWORD, "email": ADDRESS})
    return {"token": (await mailbox.link(ADDRESS)).partition("#")[2]}


async def test_an_address_whose_mail_failed_leaves_the_earlier_one_waiting(new_steps):
    with Mailbox() as mailbox:
        player = await (await new_steps(**mailbox.settings)).member(connect=False)
        link = await ask(player, mailbox)
    body = {"password": PASSWORD, "email": "other@example.org"}
    assert await failure(player, "POST", "/api/me/email", body) == (409, "mail_failed")
    assert await pending(player) == ADDRESS
    await player.post("/api/auth/confirm", link)


@pytest.mark.parametrize("same_device", [True, False])
async def test_a_new_password_keeps_only_what_its_own_device_asked_for(new_steps, same_device):
    with Mailbox() as mailbox:
        steps = await new_steps(**mailbox.settings)
        player = await steps.member(connect=False)
        link = await ask(
            player if same_device else await steps.visitor().login(player.username), mailbox
        )
    await player.post(
        "/api/me/password", {"password": PASSWORD, "new_password": "a new cuttlebone"}
    )
    assert await pending(player) == (ADDRESS if same_device else None)
    assert (await player.http.post("/api/auth/confirm", json=link)).is_success == same_device
