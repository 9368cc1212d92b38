"""What is played again on opening a correspondence game that is over."""

from tests.support.games import LONG_DEAL, Game, race_for_points


async def test_the_loser_is_shown_the_move_that_ended_the_game(steps):
    host, guest = players = await steps.members()
    accepted = await guest.ok("challenge:accept", await host.ok("challenge:create", days=1))
    game = Game(accepted["game_id"], players)
    await steps.database.set_deal(game.id, LONG_DEAL, dealer=1)
    for player in players:
        await player.join(game.id)
    end = await game.play_out(race_for_points)

    path, winner = f"/api/games/{game.id}/recap", end["outcome"]["winner"]
    frames = (await players[1 - winner].get(path))["frames"]
    assert [frame["ply"] for frame in frames] == [end["ply"] - 1, end["ply"]]
    assert await players[winner].get(path) == {"frames": []}
