DAY = 86400
SETTINGS = "/api/notifications/settings"


async def choose(player, **changes):
    choices = (await player.get(SETTINGS))["choices"]
    return await player.api("PUT", SETTINGS, {**choices, **changes})


async def kinds(player):
    return [each["kind"] for each in (await player.get("/api/notifications"))["notifications"]]


async def waiting_for(player, opponent, days=1):
    """A new correspondence game in which `player` has just been told that it is their turn."""
    offer = await opponent.ok("challenge:create", days=days)
    game_id = (await player.ok("challenge:accept", offer))["game_id"]
    games = (await player.get("/api/me"))["correspondence"]
    if not next(each["my_turn"] for each in games if each["game_id"] == game_id):
        await draw(opponent, game_id)
    return game_id


async def draw(player, game_id):
    """Draw a card without opening the table."""
    ply = (await player.get(f"/api/games/{game_id}"))["ply"]
    await player.ok("game:move", game_id=game_id, ply=ply, move="draw")


async def befriend(one, other):
    await one.api("PUT", f"/api/friends/{other.username}")
    await other.api("PUT", f"/api/friends/{one.username}")
