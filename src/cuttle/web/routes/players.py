from typing import Annotated, Literal

from fastapi import APIRouter, Query

from cuttle.accounts.users import bots_among, search_members
from cuttle.games.accuracy import AccuracyTrend
from cuttle.games.finisher import Category
from cuttle.games.game import RulesId
from cuttle.games.history import Filters, GamePage
from cuttle.ratings.leaderboard import Leaderboard, leaderboard_page
from cuttle.services.ladder.leaderboard import friends_leaderboard
from cuttle.services.social.profiles import Profile, accuracy_of, games_of, profile_of
from cuttle.web.context import Page, TheSite, Viewer, signed_out
from cuttle.web.schemas.answers import Names

router = APIRouter(prefix="/api", tags=["Players"])

Search = Annotated[str, Query(max_length=100, description="How the name begins.")]


@router.get("/users")
async def find_players(site: TheSite, search: Search) -> Names:
    names = await site.read(search_members, search)
    return Names(usernames=names, bots=await site.read(bots_among, names))


@router.get("/users/{username}")
async def profile(site: TheSite, username: str, viewer: Viewer) -> Profile:
    """`wins`, `losses` and `draws` count rated games; `records` has every kind."""
    return await site.read(profile_of, username, viewer, site.wall)


@router.get("/users/{username}/games")
async def finished_games(
    site: TheSite,
    username: str,
    page: Page = 1,
    category: Category | None = None,
    rules: RulesId | None = None,
    result: Literal["win", "loss", "draw"] | None = None,
    opponent: str | None = None,
) -> GamePage:
    """Newest first, 20 to a page."""
    return await site.read(games_of, username, Filters(category, rules, result), opponent, page)


@router.get("/users/{username}/accuracy")
async def accuracy(site: TheSite, username: str) -> AccuracyTrend:
    """The player's last 30 reviewed games, and their commonest kind of mistake in those."""
    return await site.read(accuracy_of, username)


@router.get("/leaderboard")
async def leaderboard(
    site: TheSite, viewer: Viewer, page: Page = 1, search: Search = "", friends: bool = False
) -> Leaderboard:
    """Players with at least 10 rated games and an RD below 100, 50 to a page.

    `friends` keeps only the caller and their friends, each with their rank on the whole ladder.
    """
    if not friends:
        return await site.read(leaderboard_page, page, search, viewer, site.wall)
    if viewer is None:
        raise signed_out()
    return await site.read(friends_leaderboard, page, search, viewer, site.wall)
