"""Reading tournaments. Nobody need be signed in."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Query, Request, Response

from cuttle.accounts.users import user_named
from cuttle.club.details import club_details
from cuttle.games.ids import checked_id
from cuttle.tournaments import answers, listings, spreadsheets
from cuttle.tournaments.bracket_view import TournamentBracket
from cuttle.tournaments.ical import calendar_file
from cuttle.tournaments.scores import GameTournament, RunningScores, tournament_of_game
from cuttle.tournaments.weekly import repeating
from cuttle.web.context import GameId, Origin, Page, TheApp, TheSite, Viewer
from cuttle.web.prepared import Prepared

router = APIRouter(prefix="/api", tags=["Tournaments"])

ONE = "/tournaments/{tournament_id}"
CALENDAR_DAYS_BACK = 60


async def _typed(tournament_id: str) -> str:
    return checked_id(tournament_id, "tournament")


IdOrCode = Annotated[str, Depends(_typed)]


def _file(content: bytes, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="cuttle-{name}"'}
    return Response(content, media_type=media_type, headers=headers)


@router.get("/tournaments")
async def tournament_calendar(site: TheSite, viewer: Viewer) -> listings.TournamentCalendar:
    user_id = viewer.id if viewer else None
    return await site.read(listings.calendar_of, user_id, site.heartbeat.estimate())


@router.get("/tournaments/next")
async def next_tournament(site: TheSite) -> listings.NextTournament:
    return await site.read(listings.next_tournament, site.heartbeat.estimate())


@router.get("/tournaments/calendar.ics", response_class=Response)
async def calendar_subscription(site: TheSite, origin: Origin) -> Response:
    """The club's calendar, as iCalendar."""
    listed = await site.read(listings.listed_since, site.wall - CALENDAR_DAYS_BACK * 86400)
    club, weekly = await site.read(club_details), await site.read(repeating)
    content = calendar_file(club.name, listed, weekly, origin, site.wall)
    return _file(content, "text/calendar", "calendar.ics")


@router.get(ONE)
async def tournament(app: TheApp, typed: IdOrCode, viewer: Viewer) -> answers.TournamentPage:
    """By its id or its join code. The `tournament:follow` event says when to ask again."""
    return await app.tournament_pages.page(typed, viewer)


@router.get(f"{ONE}/standings")
async def tournament_standings(
    app: TheApp, typed: IdOrCode, page: Page = 1
) -> answers.TournamentStandings:
    """100 to a page."""
    return await app.tournament_pages.standings(typed, page)


@router.get(f"{ONE}/matches")
async def tournament_matches(
    app: TheApp,
    typed: IdOrCode,
    viewer: Viewer,
    number: Annotated[int | None, Query(alias="round")] = None,
    page: Page = 1,
    current: bool = False,
) -> answers.TournamentMatches:
    """Oldest first, 100 to a page. With `current`: those in play, waiting, and then the latest."""
    return await app.tournament_pages.matches(typed, number, page, viewer, current=current)


@router.get(f"{ONE}/acts")
async def tournament_acts(app: TheApp, typed: IdOrCode, page: Page = 1) -> answers.TournamentActs:
    """What its directors did, newest first, 50 to a page."""
    return await app.tournament_pages.acts(typed, page)


@router.get(f"{ONE}/entrants")
async def tournament_entrants(
    app: TheApp, typed: IdOrCode, viewer: Viewer
) -> answers.TournamentRoll:
    return await app.tournament_pages.roll(typed, viewer)


@router.get(ONE + "/entrants/{entrant_id}")
async def tournament_entrant(app: TheApp, typed: IdOrCode, entrant_id: int) -> answers.EntrantCard:
    """One entrant's matches, and their tie-breaks round by round."""
    return await app.tournament_pages.card(typed, entrant_id)


@router.get(f"{ONE}/bracket", response_model=TournamentBracket)
async def tournament_bracket(app: TheApp, request: Request, typed: IdOrCode) -> Response:
    return Prepared(*await app.tournament_pages.bracket(typed)).answer(request)


@router.get(f"{ONE}/scores")
async def tournament_scores(app: TheApp, typed: IdOrCode) -> RunningScores:
    """Of up to 100 matches in play. Moves raise no version, so ask every few seconds."""
    return await app.tournament_pages.scores(typed)


@router.get(f"{ONE}/qr.svg", response_class=Response)
async def tournament_qr_code(app: TheApp, typed: IdOrCode, origin: Origin) -> Response:
    """A QR code of the link to join."""
    code, picture = (await app.tournament_pages.load(typed)).state.tournament.code, io.BytesIO()
    segno.make_qr(f"{origin}/t/{code}").save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get(f"{ONE}/results.csv", response_class=Response)
async def tournament_results_sheet(app: TheApp, typed: IdOrCode) -> Response:
    loaded = await app.tournament_pages.load(typed)
    sheet = spreadsheets.standings_sheet(loaded.state, loaded.standings)
    return _file(sheet, "text/csv", f"{loaded.state.tournament.code}-results.csv")


@router.get(f"{ONE}/matches.csv", response_class=Response)
async def tournament_matches_sheet(app: TheApp, typed: IdOrCode) -> Response:
    state = (await app.tournament_pages.load(typed)).state
    sheet = spreadsheets.matches_sheet(state)
    return _file(sheet, "text/csv", f"{state.tournament.code}-matches.csv")


@router.get(f"{ONE}/event.ics", response_class=Response)
async def tournament_event_file(app: TheApp, typed: IdOrCode, origin: Origin) -> Response:
    loaded = await app.tournament_pages.load(typed)
    one = loaded.state.tournament
    events = [(one, len(loaded.standings))]
    content = calendar_file(one.setup.name, events, [], origin, app.site.wall)
    return _file(content, "text/calendar", f"{one.code}.ics")


@router.get("/weekly/{weekly_id}")
async def weekly_event(site: TheSite, weekly_id: str) -> listings.WeeklyPage:
    """A weekly event's nights, and its table across them."""
    now = site.heartbeat.estimate()
    return await site.read(listings.weekly_page, checked_id(weekly_id, "weekly"), now)


@router.get("/games/{game_id}/tournament")
async def game_tournament(site: TheSite, game_id: GameId) -> GameTournament:
    """The tournament and match that a game belongs to, if any."""
    return await site.read(tournament_of_game, game_id, site.heartbeat.estimate())


@router.get("/users/{username}/places")
async def top_places(site: TheSite, username: str) -> listings.TopPlaces:
    """A player's top places in tournaments."""
    return await site.read(listings.top_places, (await site.read(user_named, username)).id)
