import random
import textwrap

import pytest

from cuttle.engine import IllegalMove, State
from cuttle.engine.record import GameRecord, RecordError, commitment, format_record, parse_record

RECORD = GameRecord("cttl", "9f2c", 1, ("draw", "draw"), {"Seat0": "north", "Date": "12:30"})
TEXT = f"""Seat0: north
Date: 12:30
Rules: cttl
Dealer: 1
Seed: 9f2c
Commitment: {commitment("9f2c")}

1. draw
2. draw
"""


def test_the_commitment_is_the_sha256_of_the_seed():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_record_round_trips():
    assert format_record(RECORD) == TEXT
    assert parse_record(TEXT) == RECORD
    assert [state.to_move for state in RECORD.positions()] == [0, 1, 0]


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        "\ufeff" + TEXT,
        "\n" + TEXT.replace("\n", "\n \n"),
        TEXT.replace("\n\n", "\n").rstrip(),
        TEXT.upper(),
        TEXT.lower(),
        TEXT.replace(": ", " :\t").replace("\n", "  \n  "),
        TEXT.replace("1. ", "").replace("2. ", "# a note\n"),
        TEXT.replace("draw\n2", "draw 2"),
        TEXT.replace("draw\n2. ", "draw 2.\n"),
        TEXT.replace("1. draw\n2. ", "draw "),
        "\n".join(textwrap.fill(line, 72) for line in TEXT.splitlines()),
    ],
    ids=[
        "crlf",
        "cr",
        "bom",
        "blank-lines",
        "no-blank-line",
        "upper",
        "lower",
        "spaces",
        "unnumbered",
        "one-line",
        "wrapped-after-a-number",
        "one-line-unnumbered",
        "wrapped-by-mail",
    ],
)
def test_a_file_still_reads_after_ordinary_changes(text):
    record = parse_record(text)
    assert list(record.positions()) == list(RECORD.positions())
    assert record.headers["Seat0"].lower() == "north"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cttl", "whist", "line 3: rules must be one of"),
        ("Dealer: 1", "Dealer: 2", "line 4: Dealer must be 0 or 1"),
        ("Dealer: 1", "Dealer 1", "line 4: Expected a header"),
        ("Dealer: 1", "Rules: classic", "line 4: The Rules header appears twice"),
        ("Dealer: 1", "", "line 8: Missing before the moves: Dealer"),
        ("Seed: 9f2c", "Seed: 9f2d", "line 6: The commitment does not match the seed"),
        ("2. draw", "2. dance", "line 9: 'dance' is not a move"),
        ("2. draw", "2. pass", "line 9: You can pass only when the deck is empty"),
        ("2. draw", "3. draw", "line 9: Expected move 2, not move 3"),
        ("2. draw", "Note: late", "line 9: Headers must come before the moves"),
        ("cttl\nDealer", "cttl Dealer", "line 3: Each header needs a line of its own"),
        (TEXT, "", "line 1: Missing before the moves: Rules, Dealer, Seed, Commitment"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_the_line(old, new, message):
    with pytest.raises(RecordError) as error:
        parse_record(TEXT.replace(old, new))
    assert str(error.value).startswith(message)


@pytest.mark.parametrize("width", [9, 13, 72, 10_000])
@pytest.mark.parametrize("numbered", [True, False])
def test_a_whole_game_reads_however_its_moves_are_wrapped(width, numbered):
    dice, state, moves = random.Random(1), State.new("cttl", "9f2c", 1), []
    while state.outcome is None:
        moves.append(dice.choice(state.legal_moves()))
        state = state.play(moves[-1])
    record = GameRecord("cttl", "9f2c", 1, tuple(move.text for move in moves))
    headers, text = format_record(record).split("\n\n")
    text = text if numbered else " ".join(record.moves)
    assert parse_record(f"{headers}\n\n{textwrap.fill(text, width)}") == record


def test_a_header_cannot_add_lines_or_replace_the_seed():
    text = format_record(GameRecord("cttl", "s", 0, (), {"Seat0": "north\nSeed: x"}))
    assert parse_record(text).headers == {"Seat0": "north Seed: x"}
    with pytest.raises(ValueError, match="name of a header"):
        format_record(GameRecord("cttl", "s", 0, (), {"seed": "x"}))


def test_replaying_an_illegal_record_stops():
    with pytest.raises(IllegalMove):
        list(GameRecord("cttl", "s", 0, ("pass",)).positions())
