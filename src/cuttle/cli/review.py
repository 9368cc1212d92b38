"""`cuttle review`: print the review of a game file, as the site gives it."""

from typing import BinaryIO

import click

from cuttle.bots import jobs
from cuttle.bots.reasons import Reason
from cuttle.bots.review import Mark, Summary
from cuttle.bots.unjudged import Unjudged
from cuttle.cli.replay import describe_ending, describe_game, names_in, read_game
from cuttle.engine.record import MOVE_CAP, GameRecord
from cuttle.i18n import list_of, text

_KINDS = {
    "missed_win": "Missed win",
    "allowed_loss": "Losing move",
    "blunder": "Blunder",
    "mistake": "Mistake",
}


@click.command()
@click.argument("file", type=click.File("rb"))
def review(file: BinaryIO) -> None:
    """Review a game file: each player's accuracy and luck, and their mistakes, with reasons.

    FILE is a game exported from the site, or - for standard input.
    """
    record = read_game(file, check=_check)
    names = names_in(record)
    *_, last = record.positions()
    click.echo(f"{describe_game(record)}\n{describe_ending(record, last)}\n")
    found = jobs.summarise(record, jobs.judge(record, 0, len(record.moves)))
    for name, summary in zip(names, found["players"], strict=True):
        click.echo(f"{name.ljust(max(map(len, names)))}  {_describe(summary)}")
    for mark in found["marks"]:
        click.echo(f"\n{_explain(mark, record, names)}")
    if not found["marks"]:
        click.echo("\nNo clear mistakes.")


def _check(record: GameRecord) -> None:
    if len(record.moves) > MOVE_CAP:
        raise ValueError(f"A review is of at most {MOVE_CAP:,} moves")
    Unjudged.of(record)


def _describe(summary: Summary) -> str:
    luck = f"luck {round(100 * summary['luck']):+}"
    if summary["accuracy"] is None:
        return f"no decisions, {luck}"
    given_away = round(100 * summary["given_away"])
    return f"accuracy {summary['accuracy']:.0%}, gave away {given_away}, {luck}"


def _explain(mark: Mark, record: GameRecord, names: list[str]) -> str:
    ply, name, opponent = mark["ply"], names[mark["seat"]], names[1 - mark["seat"]]

    def sentence(reason: Reason) -> str:
        params = {
            key: list_of(value) if isinstance(value, list) else value
            for key, value in reason["params"].items()
        }
        return text(f"reason.{reason['key']}", name=name, opponent=opponent, **params)

    line = jobs.vary(record, ply, mark["better"]).moves[ply:]
    return (
        f"{ply + 1:>4}. {name}: {mark['played']}. {_KINDS[mark['kind']]}, -{mark['loss']:.0%}.\n"
        f"      {sentence(mark['fault'])}\n"
        f"      Better: {mark['better']}. {sentence(mark['purpose'])}\n"
        f"      Line: {', '.join(line)}"
    )
