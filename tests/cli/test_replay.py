from dataclasses import replace

import pytest
from click.testing import CliRunner

from cuttle.bots.arena import play_game
from cuttle.cli import main
from cuttle.engine.record import GameRecord, format_record
from tests.support.positions import every_ruleset

MOVES = ("points TC", "oneoff 5C", "resolve", "points TD", "draw", "points AH")
GAME = GameRecord("cttl", "cuttle", 1, MOVES, {"Seat0": "north", "Seat1": "south"})
PRINTED = """\
north against south, Standard rules
north is dealt AH 9D TC TD QC
south is dealt 4C 5C 5H 6C 7H KD

   1. north  points TC      10-0
   2. south  oneoff 5C      10-0
   3. north  resolve        10-0   5C resolves; south draws 6D 3D
   4. north  points TD      20-0
   5. south  draw           20-0   south draws 3H
   6. north  points AH      21-0

north wins.
Every move is legal, and the seed matches the commitment.
"""


@pytest.fixture
def run(tmp_path):
    def run(content):
        path = tmp_path / "game.txt"
        path.write_bytes(content if isinstance(content, bytes) else format_record(content).encode())
        return CliRunner().invoke(main, ["replay", str(path)])

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_game_is_printed_move_by_move(run, encoding):
    result = run(format_record(GAME).replace("\n", "\r\n").encode(encoding))
    assert (result.exit_code, result.output) == (0, PRINTED)


def test_the_rules_may_go_by_their_name(run):
    assert run(format_record(GAME).replace("cttl", "Standard").encode()).output == PRINTED


def test_it_reads_standard_input():
    assert CliRunner().invoke(main, ["replay", "-"], input=format_record(GAME)).output == PRINTED


@every_ruleset
def test_any_game_prints(run, rules):
    for number in range(0, 20, 2):
        record = play_game(("random", "random"), rules, "print", number).record
        result = run(record)
        assert result.exit_code == 0
        assert f"{len(record.moves)}. Seat" in result.output


def test_an_ending_off_the_table_is_reported_as_the_files_claim(run):
    result = run(replace(GAME, moves=MOVES[:2], headers={"Result": "1-0", "Reason": "timeout"}))
    assert "The moves do not end the game. The file says: 1-0, timeout." in result.output


def test_names_cannot_control_the_terminal(run):
    result = run(replace(GAME, headers={"Seat0": "a\x1b[2Jb"}))
    assert result.output.startswith("a?[2Jb against Seat 1")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (replace(GAME, moves=("draw", "points TC")), "line 9: TC is not in your hand."),
        (replace(GAME, moves=(*MOVES, "draw")), "line 14: The game is over."),
        (
            replace(GAME, headers={"Result": "0-1"}),
            "line 1: The moves give the result 1-0, not 0-1",
        ),
        (
            replace(GAME, moves=MOVES[:2], headers={"Reason": "goal"}),
            "line 1: The moves reach no goal: the file may have been cut short",
        ),
        (b"Rules: cttl\n\xff\xd8", "line 2: This is not UTF-8 text"),
        (b"\n" * 1_000_001, "A game file is at most 1,000,000 bytes"),
    ],
    ids=["illegal", "after-the-end", "wrong-result", "cut-short", "binary", "huge"],
)
def test_a_bad_file_fails_in_one_line(run, content, message):
    result = run(content)
    assert result.exit_code == 1
    assert result.output.endswith(f"game.txt: {message}\n")
    assert result.output.count("\n") == 1
