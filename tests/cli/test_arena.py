import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cuttle.bots.arena import Played, play_game, win_interval
from cuttle.cli import main

BOTS_PAGE = Path(__file__).parents[2] / "docs/bots.md"
ARENA = [sys.executable, "-I", "-c", "from cuttle.cli import main; main()", "arena"]


def run_in(folder, *arguments):
    """In its own process, because the command forks and imports from the current folder."""
    return subprocess.run([*ARENA, *arguments], cwd=folder, capture_output=True, text=True)


def wins(output):
    return [int(count) for count in re.findall(r"won (\d+)", output)]


def test_the_documented_bot_plays_the_documented_match(tmp_path):
    page = BOTS_PAGE.read_text(encoding="utf-8")
    source = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    arguments, shown = re.search(
        r"\$ cuttle arena (greedy:.*?)\n(.*?)```", page, re.DOTALL
    ).groups()
    (tmp_path / "greedy.py").write_text(source)
    result = run_in(tmp_path, *arguments.split())
    assert len(source.splitlines()) <= 10
    assert (result.returncode, result.stderr) == (0, "")
    assert re.sub("; CPU.*", "", result.stdout) == re.sub("; CPU.*", "", shown)


def test_the_result_does_not_depend_on_the_number_of_processes(tmp_path):
    match = ["Hatchling", "2", "--games", "20", "--rules", "Tournament", "--jobs"]
    one, two = (wins(run_in(tmp_path, *match, jobs).stdout) for jobs in "12")
    assert one == two
    assert sum(one) == 20


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 'pass'", "IllegalMove: You can pass only when the deck is empty."),
        ("return None", "ValueError: A move is text"),
        ("return 1 / 0", "game 1, move 1: ZeroDivisionError: division by zero (mine.py, line 2)"),
        ("import os; os._exit(1)", "A bot ended its own process"),
        ("return (", "Cannot load mine:bot: SyntaxError"),
    ],
)
def test_a_faulty_bot_is_reported_in_one_line(tmp_path, body, message):
    (tmp_path / "mine.py").write_text(f"def bot(seen, rng):\n    {body}\n")
    result = run_in(tmp_path, "mine:bot", "random", "--games", "2", "--jobs", "1")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("squid random", "No bot is called 'squid': use random, heuristic, hatchling"),
        ("math:pi random", "math:pi is not callable"),
        ("random random --games 3", "must be even"),
    ],
)
def test_bad_arguments_are_explained(monkeypatch, arguments, message):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    result = CliRunner().invoke(main, ["arena", *arguments.split()])
    assert result.exit_code != 0
    assert message in result.output


def test_ctrl_c_stops_a_match_whose_bot_hangs(tmp_path):
    hang = "print('thinking', flush=True); import threading; threading.Event().wait()"
    (tmp_path / "mine.py").write_text(f"def bot(seen, rng):\n    {hang}\n")
    with subprocess.Popen(
        [*ARENA, "mine:bot", "random", "--jobs", "1"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job, as a test run may be, ignores the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as match:
        assert match.stdout.readline() == "thinking\n"
        match.send_signal(signal.SIGINT)
        # The pipes close only once the worker has gone too.
        assert match.communicate()[1].strip() == "Aborted!"


def test_each_deal_is_played_from_both_seats():
    first, second, third = (play_game(("heuristic", "random"), "cttl", "s", n) for n in range(3))
    assert first.record.seed == second.record.seed != third.record.seed
    seats = [list(game.record.positions())[-1].outcome.winner for game in (first, second)]
    assert [first.winner, second.winner] == [seats[0], 1 - seats[1]]


def test_the_interval_is_wilsons_and_a_draw_is_not_a_win():
    games = [Played(None, winner, ([], [])) for winner in [0] * 60 + [1] * 30 + [None] * 10]
    assert win_interval(games) == pytest.approx((0.6, 0.5020, 0.6906), abs=1e-4)
