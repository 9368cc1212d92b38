"""The `cuttle` command with three faults put in, for the audit to find."""

import sys

from cuttle.cli import main
from cuttle.club import moving
from cuttle.presence import heartbeat
from cuttle.ratings import ledger


def forget_moves_against_the_computer():
    store = moving.store_move
    moving.store_move = lambda conn, game: (
        game._replace(version=game.version + 1) if game.bot_level else store(conn, game)
    )


def rate_twice():
    rate = ledger.rate
    ledger.rate = lambda player, results: rate(rate(player, results), results)


def charge_for_outages():
    heartbeat.OUTAGE_SECONDS = 3600


if __name__ == "__main__":
    forget_moves_against_the_computer()
    rate_twice()
    charge_for_outages()
    sys.exit(main())
