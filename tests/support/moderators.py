"""Moderators for tests that are not about appointing one."""


async def new_moderator(server):
    moderator = await server.member(connect=False)
    await server.database.sql(
        "UPDATE users SET moderator = true WHERE username = :name", name=moderator.username
    )
    return moderator


async def rule(moderator, player, action, note="For the test.", **details):
    path = f"/api/moderation/players/{player.username}/actions"
    return await moderator.post(path, {"action": action, "note": note, **details})
