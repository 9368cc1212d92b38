"""Reading the site's answers."""

from tests.support.player import eventually


async def failure(player, method, path, body=None, **options):
    """The status and error code of a request that must fail in the documented shape."""
    response = await player.http.request(method, path, json=body, **options)
    assert response.is_error, f"{method} {path}: {response.status_code} {response.text}"
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


async def me_when(player, condition):
    """`GET /api/me`, once it meets the condition."""

    async def probe():
        me = await player.get("/api/me")
        return condition(me) and me

    return await eventually(probe)


async def profile(player):
    return await player.get(f"/api/users/{player.username}")
