import re

import pytest

from cuttle.accounts.links import issue_link
from tests.delivery.helpers import DAY, SETTINGS, choose, draw, waiting_for
from tests.support.answers import failure
from tests.support.mail import PUBLIC_URL
from tests.support.player import PASSWORD

ADDRESS = "north@club.test"
LATER, NEVER = "451 Try again later", "550 No such mailbox"


@pytest.fixture
async def site(new_steps, mailbox):
    return await new_steps(**mailbox.settings)


async def add_address(player):
    await player.post("/api/me/email", {"password": PASSWORD, "email": ADDRESS})


async def token_from(mailbox):
    return (await mailbox.link(ADDRESS)).partition("#")[2]


@pytest.fixture
async def reader(site, mailbox):
    """A member with a confirmed address, who is told of their turn by mail."""
    player = await site.member()
    await add_address(player)
    await player.post("/api/auth/confirm", {"token": await token_from(mailbox)})
    await choose(player, your_turn="mail")
    return player


def games_in(mail):
    return re.findall(rf"{PUBLIC_URL}/game/(\S+)", mail.get_payload())


async def pending(player):
    return (await player.get("/api/me/account"))["unconfirmed_email"]


async def test_a_digest_comes_at_most_daily_and_lists_only_what_is_new_and_unread(
    site, mailbox, reader
):
    opponent = await site.member()
    first, second, seen = [await waiting_for(reader, opponent, days=7) for _ in range(3)]
    await site.advance(600)
    await reader.join(seen)
    await site.advance(301)
    (digest,) = mailbox.unread
    assert (digest["To"], games_in(digest)) == (ADDRESS, [first, second])
    assert digest["Subject"] == "Cuttle Club: 2 things are waiting for you"

    third = await waiting_for(reader, opponent, days=7)
    for seconds in (1000, DAY - 1010):
        await site.advance(seconds)
    assert len(mailbox.unread) == 1
    await site.advance(11)
    assert games_in(mailbox.unread[1]) == [third]
    assert mailbox.unread[1]["Subject"] == f"Cuttle Club: Your turn against {opponent.username}"


@pytest.mark.sqlite_only
async def test_nothing_is_mailed_of_a_turn_that_was_taken_or_by_default(site, mailbox, reader):
    opponent = await site.member()
    await draw(reader, await waiting_for(reader, opponent))
    await opponent.ok("challenge:create", opponent=reader.username, days=1)
    await site.advance(1000)
    assert mailbox.unread == []


async def test_the_reminder_does_not_wait_for_the_next_digest(site, mailbox, reader):
    game_id = await waiting_for(reader, await site.member())
    for seconds in (1000, 0.8 * DAY, 1, 600):
        await site.advance(seconds)
    _digest, reminder = mailbox.unread
    assert "Time is running out" in reminder["Subject"]
    assert games_in(reminder) == [game_id]


@pytest.mark.parametrize(
    "form", [{"data": {"List-Unsubscribe": "One-Click"}}, {"files": {"List-Unsubscribe": b"x"}}]
)
@pytest.mark.sqlite_only
async def test_one_post_unsubscribes_and_a_fetch_does_not(site, mailbox, reader, form):
    opponent, provider = await site.member(), site.visitor()
    await waiting_for(reader, opponent)
    await site.advance(1000)
    (digest,) = mailbox.unread
    assert digest["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    path = re.fullmatch(rf"<{PUBLIC_URL}(/\S+)>", digest["List-Unsubscribe"])[1]

    page = (await provider.http.get(path)).headers["Location"]
    assert PUBLIC_URL + page in digest.get_payload()
    assert (await failure(provider, "POST", path + "x"))[1] == "link_invalid"
    assert (await reader.get(SETTINGS))["choices"]["your_turn"] == "mail"

    await waiting_for(reader, opponent)
    for _ in range(2):
        assert (await provider.http.post(path, **form)).status_code == 200
    choices = (await reader.get(SETTINGS))["choices"]
    assert (choices["your_turn"], choices["challenge"]) == ("inbox", "push")
    await site.advance(2 * DAY)
    assert len(mailbox.unread) == 1


@pytest.mark.sqlite_only
async def test_mail_needs_a_confirmed_address(site, mailbox, reader):
    other = await site.member()
    await add_address(other)
    choices = {**(await other.get(SETTINGS))["choices"], "challenge": "mail"}
    assert await failure(other, "PUT", SETTINGS, choices) == (409, "no_email")

    mailbox.unread.clear()
    await waiting_for(reader, other)
    await reader.post("/api/me/email", {"password": PASSWORD, "email": None})
    await site.advance(1000)
    assert mailbox.unread == []


async def test_a_reset_is_retried_and_its_token_is_never_stored(site, mailbox, reader):
    mailbox.refusals = [LATER, LATER]
    visitor = site.visitor()
    await visitor.post("/api/auth/forgot", {"name_or_email": ADDRESS})
    await site.advance(3)
    assert (mailbox.refusals, mailbox.unread) == ([], [])
    await site.advance(5)
    token = await token_from(mailbox)
    assert token not in str(await site.database.dump()) + str(site.log)
    await visitor.post("/api/auth/reset", {"token": token, "password": "another eight arms"})


@pytest.mark.sqlite_only
async def test_a_retry_does_not_spoil_the_link_that_the_operator_made(site, mailbox, reader):
    mailbox.refusals = [LATER]
    await reader.post("/api/auth/forgot", {"name_or_email": reader.username})
    token = (await site.run(issue_link, await site.user_id(reader), "reset")).partition("#")[2]
    await site.advance(3)
    assert mailbox.unread == []
    await reader.post("/api/auth/reset", {"token": token, "password": "another eight arms"})


async def test_a_confirmation_that_is_put_off_is_pending_and_follows(site, mailbox):
    player, mailbox.refusals = await site.member(), [LATER]
    await add_address(player)
    assert (await pending(player), mailbox.unread) == (ADDRESS, [])
    await site.advance(3)
    await player.post("/api/auth/confirm", {"token": await token_from(mailbox)})
    assert (await player.get("/api/me/account"))["email"] == ADDRESS


@pytest.mark.sqlite_only
async def test_a_confirmation_that_is_refused_now_or_later_is_not_pending(site, mailbox):
    player, mailbox.refusals = await site.member(), [NEVER, LATER, NEVER]
    body = {"password": PASSWORD, "email": ADDRESS}
    assert (await failure(player, "POST", "/api/me/email", body))[1] == "mail_failed"
    assert await pending(player) is None
    await add_address(player)
    await site.advance(3)
    assert (await pending(player), mailbox.unread) == (None, [])
    assert ADDRESS not in str(site.log)
