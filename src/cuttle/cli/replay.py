"""`cuttle replay`: print a game file move by move, and check it."""

import codecs
from collections.abc import Callable
from typing import BinaryIO

import click

from cuttle.engine import RULESETS, Effect, Move, State, narrate
from cuttle.engine.record import GameRecord, RecordError, parse_record

MOST_BYTES = 1_000_000

_EFFECTS = {
    "draw": "{who} draws {cards}",
    "resolved": "{card} resolves",
    "countered": "{card} is countered",
    "scrap": "{cards} to the scrap",
    "return": "{cards} returns to the hand of {who}",
    "freeze": "{cards} is frozen",
    "switch": "{cards} to the side of {who}",
    "show": "turns up {cards}",
    "reshuffle": "the scrap becomes the deck",
}


@click.command()
@click.argument("file", type=click.File("rb"))
def replay(file: BinaryIO) -> None:
    """Print a game file move by move, checking its commitment and every move.

    FILE is a game exported from the site, or - for standard input.
    """
    record = read_game(file)
    names, states = names_in(record), list(record.positions())
    click.echo(describe_game(record))
    for name, hand in zip(names, states[0].open_view()["hands"], strict=True):
        click.echo(f"{name} is dealt {' '.join(hand or [])}")
    click.echo()
    for number, text in enumerate(record.moves, 1):
        event = narrate(states[number - 1], Move.parse(text))
        scores = "{:>2}-{:<2}".format(*states[number].view(None)["scores"])
        effects = "; ".join(_describe(effect, names) for effect in event["effects"])
        who = names[event["seat"]].ljust(max(map(len, names)))
        click.echo(f"{number:>4}. {who}  {text:<14} {scores}  {effects}".rstrip())
    click.echo(f"\n{describe_ending(record, states[-1])}")
    click.echo("Every move is legal, and the seed matches the commitment.")


def read_game(file: BinaryIO, check: Callable[[GameRecord], None] | None = None) -> GameRecord:
    """`check` may raise ValueError too, which is then told in the same way."""
    try:
        record = parse_record(_read_text(file))
        if check:
            check(record)
    except ValueError as error:
        name = click.format_filename(getattr(file, "name", "-"))
        raise click.ClickException(f"{name}: {error}") from None
    return record


def names_in(record: GameRecord) -> list[str]:
    return [_printable(record.headers.get(f"Seat{seat}") or f"Seat {seat}") for seat in (0, 1)]


def describe_game(record: GameRecord) -> str:
    first, second = names_in(record)
    return f"{first} against {second}, {RULESETS[record.rules].name} rules"


def _read_text(file: BinaryIO) -> str:
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise ValueError(f"A game file is at most {MOST_BYTES:,} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8")
    except UnicodeDecodeError as error:
        raise RecordError(data.count(b"\n", 0, error.start) + 1, "This is not UTF-8 text") from None


def _printable(text: str) -> str:
    """A stranger's text, without the control characters that a terminal would obey."""
    return "".join(character if character.isprintable() else "?" for character in text[:40])


def _describe(effect: Effect, names: list[str]) -> str:
    who = "" if effect["seat"] is None else names[effect["seat"]]
    cards = [card for card in effect["cards"] if card]
    return _EFFECTS[effect["kind"]].format(who=who, card=cards[0], cards=" ".join(cards))


def describe_ending(record: GameRecord, last: State) -> str:
    if last.outcome is not None:
        winner = last.outcome.winner
        return "The game is drawn." if winner is None else f"{names_in(record)[winner]} wins."
    claims = [
        _printable(record.headers[key]) for key in ("Result", "Reason") if key in record.headers
    ]
    claimed = f" The file says: {', '.join(claims)}." if claims else ""
    return f"The moves do not end the game.{claimed}"
