"""Telling the club's webhook who won the week, once."""

from cuttle.accounts.limits import Limit, within_limit
from cuttle.club.details import club_zone
from cuttle.db.transaction import Transaction
from cuttle.notifications.club_news import announce
from cuttle.seasons.calendar import Week
from cuttle.seasons.standings import week_winners
from cuttle.services.site import Site

CHECK_SECONDS = 600
# Any later, as after a long outage, it is no longer news.
NEWS_SECONDS = 3 * 86400

_ONCE = Limit("week_announced", 1, NEWS_SECONDS)


def _announce(tx: Transaction) -> None:
    zone = club_zone(tx.conn)
    week = Week.at(tx.now.wall, zone).previous
    if tx.now.wall - week.ends_at(zone) >= NEWS_SECONDS:
        return
    winners = week_winners(tx.conn, week, zone)
    if winners and within_limit(tx.conn, _ONCE, week.name, tx.now.wall):
        names = [each.username for each in winners]
        announce(tx, "week_won", f"/leaderboard/seasons/{week.season.name}", winners=names)


async def announce_week_winners(site: Site) -> None:
    if site.settings.webhook_url:
        await site.run(_announce)
