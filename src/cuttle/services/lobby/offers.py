"""Keeping what pages show of offers true. Any process may do it."""

from cuttle.lobby.offers import outdated_offers, review_offer
from cuttle.services.site import Site


async def review_offers(site: Site) -> None:
    for game_id in await site.read(outdated_offers, await site.heartbeat.now()):
        await site.run(review_offer, game_id)
