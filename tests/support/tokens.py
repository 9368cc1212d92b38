"""Programs that sign in with a personal token."""

from tests.support.player import PASSWORD


async def with_token(site, owner, name="For the test", *, connect=True):
    """A Player who has only a new token of the owner's. It has `token` and `token_id`."""
    issued = await owner.post("/api/me/tokens", {"name": name})
    program = site.visitor(headers={"Authorization": f"Bearer {issued['token']}"})
    program.username = owner.username
    program.token, program.token_id = issued["token"], issued["token_id"]
    return await program.connect() if connect else program


async def new_bot(site, username=None, *, connect=True):
    """The owner of a new bot account, signed in by cookie."""
    owner = await site.member(username, connect=connect)
    await owner.post("/api/me/bot", {"password": PASSWORD})
    return owner
