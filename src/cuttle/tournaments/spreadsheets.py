"""Results as CSV that a spreadsheet opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from cuttle.tournaments.model import Entrant, Standing, State
from cuttle.tournaments.views import records_of

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(rf"[\W\d_].*|true|false|{_MONTH}[-/., ]*\d[-/., \d]*", re.I | re.S)
_TIE_BREAKS = ("among_tied", "buchholz", "sonneborn_berger", "games")


def _cell(value: object) -> object:
    if isinstance(value, str) and _NOT_TAKEN_AS_TEXT.fullmatch(value):
        return f"'{value}"
    return f"{value:g}" if isinstance(value, float) else value


def _sheet(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte order mark, without which Excel does not read UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(_cell, row) for row in rows)])
    return text.getvalue().encode("utf-8-sig")


def _name(entrant: Entrant) -> str:
    return f"{entrant.name} (bot)" if entrant.bot else entrant.name


def standings_sheet(state: State, standings: Sequence[Standing]) -> bytes:
    used = [name for name in _TIE_BREAKS if standings and getattr(standings[0], name) is not None]
    records = records_of(state)
    rows = (
        (
            *(row.rank, _name(entrant), row.points, *(getattr(row, name) for name in used)),
            *(records[entrant.id, score] for score in (1, 0, 0.5)),
            *(entrant.seed, entrant.status),
        )
        for row in standings
        for entrant in [state.entrants[row.entrant_id]]
    )
    return _sheet(("rank", "name", "points", *used, "won", "lost", "drawn", "seed", "status"), rows)


def matches_sheet(state: State) -> bytes:
    """The score takes two columns, since a spreadsheet reads 2-1 as a date."""

    def name(entrant_id: int | None) -> str | None:
        return None if entrant_id is None else _name(state.entrants[entrant_id])

    rows = (
        (m.round, m.table_number, *map(name, m.players), name(m.winner_id), *m.wins, m.result)
        for m in state.matches.values()
    )
    players = ("player_1", "player_2", "winner", "games_won_1", "games_won_2")
    return _sheet(("round", "table", *players, "result"), rows)
