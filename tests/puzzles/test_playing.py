"""Puzzles over HTTP: verdicts, the rating, the streak and what is kept."""

import asyncio
import re
from html import unescape

import pytest

from cuttle.engine import Move, State
from cuttle.puzzles.collection import all_puzzles, puzzles_on
from cuttle.puzzles.jobs import judge, start
from cuttle.puzzles.obvious import obvious_moves
from cuttle.puzzles.themes import solution
from cuttle.runtime.process_pool import ProcessPool
from tests.support.answers import failure
from tests.support.player import PASSWORD

DAY = 86400
PUZZLE = puzzles_on("win_in_two")[0]
URL = f"/api/puzzles/{PUZZLE.puzzle_id}"


def answer_to(puzzle):
    return [move.text for _, move in solution(start(puzzle))]


async def send(player, puzzle, moves, action="moves"):
    response = await player.http.post(
        f"/api/puzzles/{puzzle.puzzle_id}/{action}", json={"moves": moves}
    )
    return response.raise_for_status().json()


async def solve(player, puzzle):
    return await send(player, puzzle, answer_to(puzzle))


async def fail(player, puzzle):
    return await send(player, puzzle, ["draw"])


async def next_for(player, query=""):
    return all_puzzles()[(await player.get(f"/api/puzzles/next{query}"))["puzzle_id"]]


async def progress(player):
    return await player.get("/api/me/puzzles")


@pytest.mark.sqlite_only
async def test_a_visitor_solves_one_in_a_real_pool(server):
    visitor = server.visitor()
    asked = await visitor.get(URL)
    assert (asked["goal"], asked["turns"], asked["result"]) == ("win", 2, None)
    moves = answer_to(PUZZLE)
    answers = [await send(visitor, PUZZLE, moves[:count]) for count in range(len(moves) + 1)]
    assert [each["verdict"] for each in answers] == ["continue"] * len(moves) + ["solved"]
    assert answers[-2]["themes"] == []
    assert answers[-1]["themes"] == list(PUZZLE.themes)
    state = State.from_dict(asked["position"])
    for step in answers[-1]["steps"]:
        state = state.play(Move.parse(step["event"]["move"]))
    assert state.outcome.winner == answers[-1]["winner"] == 0
    assert not visitor.http.cookies
    assert await failure(visitor, "POST", f"{URL}/moves", {"moves": ["pass"]}) == (422, "illegal")


@pytest.mark.sqlite_only
async def test_a_wrong_move_is_answered_by_its_refutation(steps):
    puzzle = puzzles_on("survive")[0]
    move = obvious_moves(puzzle.board)[0].text
    answer = await send(steps.visitor(), puzzle, [f"  {move.lower()} "])
    assert (answer["verdict"], answer["winner"], answer["choice"]) == ("wrong", 1, None)
    assert answer["steps"][0]["event"]["move"] == move
    view = answer["steps"][-1]["view"]
    assert view["scores"][1] >= view["goals"][1]


@pytest.mark.sqlite_only
async def test_bad_input_is_refused_and_is_no_attempt(steps):
    player = await steps.member()
    for moves, code in ((["castle"], "invalid"), (["pass"], "illegal"), (["draw"] * 41, "invalid")):
        assert await failure(player, "POST", f"{URL}/moves", {"moves": moves}) == (422, code)
    assert await failure(player, "GET", "/api/puzzles/nothing") == (404, "not_found")
    assert await failure(player, "GET", "/api/puzzles/next?theme=rooks") == (422, "invalid")
    ended = {"moves": answer_to(PUZZLE)}
    assert await failure(player, "POST", f"{URL}/hint", ended) == (409, "puzzle_over")
    assert (await player.get(URL.upper().replace("/API/PUZZLES", "/api/puzzles")))["result"] is None


async def test_only_a_first_attempt_without_a_hint_is_rated(steps):
    player = await steps.member()
    won, lost, hinted = puzzles_on("survive")[:3]
    ladder, first = await player.get("/api/home"), await progress(player)
    twice = await asyncio.gather(solve(player, won), solve(player, won))
    (gain,) = [each["rating_change"] for each in twice if each["rating_change"] is not None]
    loss = (await fail(player, lost))["rating_change"]
    assert gain > 0 > loss
    assert (await send(player, hinted, [], "hint"))["move"] == answer_to(hinted)[0]
    for again in (fail(player, won), solve(player, lost), solve(player, hinted)):
        assert (await again)["rating_change"] is None
    now = await progress(player)
    assert (now["rating"], now["solved"]) == (first["rating"] + gain + loss, 1)
    assert await player.get("/api/home") == ladder


async def test_the_next_puzzle_stays_until_it_is_solved_failed_or_skipped(steps):
    player = await steps.member()
    given = []
    for end in (solve, fail, lambda player, puzzle: send(player, puzzle, [], "skip")):
        puzzle = await next_for(player)
        assert puzzle not in given
        given.append(puzzle)
        await send(player, puzzle, [])
        await solve(player, puzzles_on("win_in_three")[len(given)])
        assert await next_for(player) == puzzle
        await end(player, puzzle)
    assert await next_for(player) not in given
    assert given[0].rating < 1100 < given[1].rating
    assert (await solve(player, given[2]))["rating_change"] is not None


@pytest.mark.sqlite_only
async def test_a_theme_comes_round_again_once_it_is_used_up(steps):
    player, puzzles = await steps.member(), puzzles_on("win_now")
    met = set()
    for _ in puzzles:
        met.add(puzzle := await next_for(player, "?theme=win_now"))
        await send(player, puzzle, [], "skip")
    assert met == set(puzzles)
    assert await next_for(player, "?theme=win_now") in met
    assert await next_for(steps.visitor(), "?theme=win_now") in met


async def test_the_daily_puzzle_and_the_streak_follow_the_days(steps):
    player, dailies = await steps.member(), set()

    async def streak():
        now = await progress(player)
        return now["streak"], now["solved_today"]

    for day in range(2):
        daily = await steps.visitor().get("/api/puzzles/daily")
        assert daily == await player.get("/api/puzzles/daily")
        assert daily["daily"]
        dailies.add(daily["puzzle_id"])
        await fail(player, PUZZLE)
        assert await streak() == (day, False)
        await solve(player, all_puzzles()[daily["puzzle_id"]])
        assert await streak() == (day + 1, True)
        await steps.advance(DAY)
    assert len(dailies) == 2
    await steps.advance(DAY)
    assert await streak() == (0, False)


async def test_a_guests_puzzles_go_to_their_account_and_with_it(steps):
    member, guest = await steps.member(), await steps.guest(connect=False)
    await solve(guest, PUZZLE)
    await next_for(guest)
    await steps.advance(8 * DAY)
    earned = await progress(guest)
    await guest.post("/api/auth/login", {"username": member.username, "password": PASSWORD})
    assert await progress(member) == earned
    kept = (await member.get("/api/me/data"))["puzzles"]
    assert [(each["puzzle_id"], each["result"]) for each in kept["attempts"]] == [
        (PUZZLE.puzzle_id, "solved")
    ]
    assert (len(kept["days"]), len(kept["waiting"])) == (1, 1)
    await member.post("/api/me/delete", {"password": PASSWORD})
    for table in ("puzzle_ratings", "puzzle_attempts", "puzzle_days", "next_puzzles"):
        assert await steps.database.sql(f"SELECT * FROM {table}") == []


@pytest.mark.sqlite_only
async def test_a_link_shows_the_question_and_not_the_answer(steps):
    async def preview(path):
        page = (await steps.visitor().http.get(path)).raise_for_status().text
        return [
            unescape(each)
            for each in re.findall(r'og:(?:title|description)" content="(.*?)"', page)
        ]

    title, words = await preview(f"/puzzles/{PUZZLE.puzzle_id}")
    assert title == "Cuttle puzzle: can you win in 2 turns?"
    assert len(re.findall("[♣♦♥♠]", words)) == sum(map(len, PUZZLE.position["hands"]))
    daily = await steps.visitor().get("/api/puzzles/daily")
    assert await preview("/puzzles/daily") == await preview(f"/puzzles/{daily['puzzle_id']}")
    assert (await preview("/puzzles"))[0] == "Cuttle puzzles at Cuttle Club"


@pytest.mark.sqlite_only
async def test_a_crowd_of_solvers_takes_one_place_in_the_pool(steps, monkeypatch):
    running, counts = [], []

    async def counted(_pool, job, *arguments):
        running.append(job)
        await asyncio.sleep(0)
        counts.append(len(running))
        return running.pop()(*arguments)

    monkeypatch.setattr(ProcessPool, "run_charged", counted)
    crowd = puzzles_on("win_now")[:8]
    hints = await asyncio.gather(*(steps.app.puzzles.hint(each, [], None) for each in crowd))
    assert hints == [answer_to(each)[0] for each in crowd]
    assert counts == [1] * len(crowd)


@pytest.mark.parametrize(("first", "idea"), [("jack", "jack"), ("oneoff", "six")])
def test_the_idea_named_first_is_that_of_the_answer_played(first, idea):
    puzzle = all_puzzles()["4ae394b4"]
    line = start(puzzle)
    move = next(m for m in line.solver.right_moves(line.board, line.left) if m.verb == first)
    moves = (move, *(later for _, later in solution(line.decide(move))))
    assert judge(puzzle, moves).themes[:2] == ("survive", idea)
