"""Fills a site with one of everything, and asks it about all of it, by the public API alone."""

import itertools

from tests.support.games import at_random, challenge, pair, race_for_points, take_seats
from tests.support.player import PASSWORD, eventually

COOKIE = "cuttle_session"
MEMBERS = ("north", "south", "east", "west", "coral", "kelp", "reef", "keeper")
# Clocks run for as long as the site is served, so the unfinished games need long ones.
LONG_CLOCK = "10800+5"
SETTINGS = {"ranked_clock": LONG_CLOCK, "rated_rematches": 100}


async def populate(server, mailbox):
    """Return the contents: each player's cookie, and the ids of games and challenges."""
    people = {name: await server.member(name) for name in (*MEMBERS, "leaver")}
    people["guest"] = await server.guest()
    assert server.cuttle("moderator", "keeper").returncode == 0
    finished = await _finished_games(**people)
    await _relations(mailbox, finished, **people)
    running = await _running_games(**people)
    link = await people["keeper"].ok("challenge:create", rules="classic", best_of=3, clock="600+5")
    direct = await people["north"].ok("challenge:create", opponent="keeper")
    await people.pop("leaver").post("/api/me/delete", {"password": PASSWORD})
    return {
        "cookies": {each.username: each.http.cookies[COOKIE] for each in people.values()},
        "finished": finished,
        "running": running,
        "challenges": {"link": link["challenge_id"], "direct": direct["challenge_id"]},
    }


async def _resigned(game, loser):
    await game.play("draw", "draw")
    await game.resign(loser)
    return game


async def _finished_games(north, south, east, west, coral, kelp, guest, leaver, **_):
    games = {"queue": await pair(north, south)}
    await games["queue"].play_out()
    last = games["queue"]
    for loser in itertools.cycle((north, south)):
        last = games["rematch"] = await _resigned(await last.rematch(), loser)
        if len((await north.get("/api/leaderboard"))["players"]) == 2:
            break

    games["deleted"] = await _resigned(await pair(east, leaver), east)
    games["guest"] = await _resigned(await pair(guest, west), west)

    drawn = games["drawn"] = await challenge(east, west, rules="classic", clock="300+5")
    await drawn.play("draw", "draw")
    for player in drawn.players:
        await player.ok("game:draw", game_id=drawn.id)

    games["timeout"] = await challenge(coral, kelp, rules="tournament", clock="1+0")
    await games["timeout"].state(status="over")

    won = await _resigned(await challenge(coral, kelp, best_of=3), kelp)
    games["series won"] = await _resigned(await won.rematch(), kelp)
    games["series between games"] = await _resigned(await challenge(north, south, best_of=3), south)

    ids = {name: game.id for name, game in games.items()}
    invitation = await east.ok("challenge:create")
    ids["aborted"] = (await kelp.ok("challenge:accept", invitation))["game_id"]
    await kelp.ok("game:resign", game_id=ids["aborted"])
    for player in (east, kelp):
        await player.event("game:start", game_id=ids["aborted"])
    ids["computer"] = await _against_computer(north)
    await play_computer_out(north, ids["computer"])
    return ids


async def _against_computer(player):
    game_id = (await player.ok("bot:start", rules="cttl", level=1))["game_id"]
    await player.event("game:start", game_id=game_id)
    await player.join(game_id)
    return game_id


async def play_computer_out(player, game_id):
    while True:
        state = await player.state(game_id, lambda state: state["legal"] or state["outcome"])
        if state["outcome"]:
            return state
        await player.move(game_id, race_for_points(state))


async def _relations(mailbox, finished, north, south, east, west, kelp, keeper, **_):
    await north.api("PUT", "/api/friends/south")
    await south.api("PUT", "/api/friends/north")
    await east.api("PUT", "/api/friends/north")
    await north.api("PUT", "/api/blocks/kelp")

    await north.post("/api/me/email", {"password": PASSWORD, "email": "north@club.test"})
    token = (await mailbox.link("north@club.test")).partition("#")[2]
    await north.post("/api/auth/confirm", {"token": token})

    report = {"reason": "other", "details": "Said “oops” <b>twice</b>."}
    await east.post("/api/reports", {"username": "west", "game_id": finished["drawn"], **report})
    await west.post("/api/reports", {"username": "kelp", **report})
    newest, _older = await keeper.get("/api/moderation/reports")
    await keeper.post(f"/api/moderation/reports/{newest['id']}/close")
    warning = {"action": "warn", "note": "Please be kind."}
    await keeper.post(f"/api/moderation/players/{kelp.username}/actions", warning)

    async def reviewed():
        return (await north.post(f"/api/games/{finished['queue']}/review"))["status"] == "done"

    await eventually(reviewed, patience=120)


async def _running_games(north, east, west, coral, kelp, reef, guest, south, **_):
    queue = await pair(east, west)
    await queue.play("draw", "draw")

    untimed = await challenge(guest, coral, rules="classic")
    await untimed.play_out(at_random(1), plies=5)
    await guest.ok("game:draw", game_id=untimed.id)

    invitation = await kelp.ok("challenge:create", rules="tournament", best_of=3, clock=LONG_CLOCK)
    await reef.ok("challenge:accept", invitation)
    series = await (await _resigned(await take_seats(kelp, reef), kelp)).rematch()
    await series.play("draw")

    computer = await _against_computer(south)
    await south.move(computer, "draw")
    await south.state(computer, lambda state: state["legal"])
    return {"queue": queue.id, "untimed": untimed.id, "series": series.id, "computer": computer}


def returning(server, contents, username):
    """A Player with the cookie that they had when the site was stored."""
    player = server.visitor()
    player.http.cookies.set(COOKIE, contents["cookies"][username])
    player.username = username
    return player


async def ask_everything(server, contents):
    """Each answer, by who asked and for what. The snapshots come last, as joining is a change."""
    players = {name: returning(server, contents, name) for name in contents["cookies"]}
    anyone = server.visitor()
    answers = {}

    async def ask(player, *paths):
        for path in paths:
            response = await player.http.get(path)
            is_json = "json" in response.headers["content-type"]
            body = response.json() if is_json else response.text.splitlines()
            answers[f"{player.username or 'anyone'} GET {path}"] = [response.status_code, body]

    await ask(anyone, "/api/site", "/api/leaderboard", "/api/users?search=k")
    await ask(players["north"], "/api/leaderboard", "/api/users/south", "/api/users/kelp")
    await ask(anyone, *(f"/api/challenges/{each}" for each in contents["challenges"].values()))
    for name, player in players.items():
        await ask(player, "/api/me", "/api/me/account", "/api/friends", "/api/me/data")
        # A stored site is moved to today's date, and so into other weeks of other seasons.
        answers[f"{name} GET /api/me/data"][1].pop("weeks", None)
        await ask(anyone, f"/api/users/{name}", f"/api/users/{name}/games")
    for path in ("reports", "reports?closed=true", "log", "players/kelp", "players/north"):
        await ask(players["keeper"], f"/api/moderation/{path}")
    for game_id in contents["finished"].values():
        await ask(anyone, *(f"/api/games/{game_id}/{to}" for to in ("replay", "export", "review")))

    await anyone.connect()
    for game_id in (*contents["finished"].values(), *contents["running"].values()):
        await ask(anyone, f"/api/games/{game_id}")
        snapshot = answers[f"anyone joins {game_id}"] = await anyone.join(game_id)
        await ask(anyone, f"/api/series/{snapshot['series']['id']}")
    for game_id in contents["running"].values():
        for each in answers[f"anyone joins {game_id}"]["players"]:
            if player := players.get(each["username"]):
                await player.connect()
                answers[f"{player.username} joins {game_id}"] = await player.join(game_id)
    return answers
