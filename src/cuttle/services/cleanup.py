"""Clearing away what has expired. Any process may do it."""

from cuttle.accounts import limits, links, provider_attempts, repeats, sign_ins
from cuttle.lobby import challenges
from cuttle.notifications import inbox
from cuttle.services.accounts.unused_guests import clear_unused_guests
from cuttle.services.site import Site


async def clear_expired(site: Site) -> None:
    for step in (
        sign_ins.clear_expired,
        links.clear_expired,
        provider_attempts.clear_expired,
        limits.clear_expired,
        challenges.clear_old,
        inbox.clear_old,
        repeats.clear_expired,
        clear_unused_guests,
    ):
        await site.run(step)
