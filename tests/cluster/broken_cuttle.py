"""The `cuttle` command with three faults put in, for the audit to find."""

import sys

from cuttle.cli import main
from cuttle.presence import heartbeat
from cuttle.ratings import ledger
from cuttle.services import site


def forget_moves_against_the_computer():
    store = site.store_moves
    site.store_moves = lambda conn, moved: [
        bool(game.bot_level) or store(conn, [game])[0] for game in moved
    ]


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
