"""Telling the operator how settings were read, where they may have meant something else."""

import click

from cuttle.db.connect import database_at
from cuttle.settings import Settings, load_settings

# Below this, the operator probably meant minutes.
SHORT_CLOCK_SECONDS = 60


def load_and_warn() -> Settings:
    """For the commands that use the database and then exit."""
    settings = load_settings()
    for warning in database_at(settings.database_url).warnings:
        click.echo(warning, err=True)
    return settings


def warnings_for_serving(settings: Settings) -> list[str]:
    warnings = list(database_at(settings.database_url).warnings)
    clock = settings.ranked_clock
    if clock.initial < SHORT_CLOCK_SECONDS:
        warnings.append(
            f"CUTTLE_RANKED_CLOCK gives each player {clock.initial} seconds for the whole game. "
            f"For {clock.initial} minutes, write {clock.initial}m+{clock.increment}s."
        )
    return warnings
