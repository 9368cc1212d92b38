"""Download my data."""

from dataclasses import dataclass

from sqlalchemy import Connection

from cuttle.accounts.aliases import aliases_of
from cuttle.accounts.personal_tokens import PersonalToken, tokens_of
from cuttle.accounts.provider_links import ProviderLink, links_of
from cuttle.accounts.repeats import RepeatedRequest, repeats_by
from cuttle.accounts.users import User
from cuttle.db.transaction import Moment
from cuttle.fairplay.log import Notice, all_notices
from cuttle.fairplay.reports import Report, reports_by
from cuttle.games.accuracy import ReviewedGame, reviewed_games
from cuttle.games.archive import GameDetails
from cuttle.games.correspondence import CorrespondenceGame, correspondence_of
from cuttle.games.holidays import Holiday, holiday_of
from cuttle.notifications.choices import Choices, choices_of
from cuttle.notifications.inbox import Notification, inbox_of
from cuttle.notifications.subscriptions import PushDevice, devices_of
from cuttle.presence.listing import is_listed_online
from cuttle.puzzles.progress import PuzzleRecord, puzzle_record
from cuttle.ratings.leaderboard import Standing, standing_of
from cuttle.ratings.ledger import RatingPoint, rating_history
from cuttle.seasons.standings import WeekScore, weeks_of
from cuttle.services.accounts.me import Account, account_of
from cuttle.social.friends import Friend, friends_of
from cuttle.tournaments.personal import OwnTournament, own_tournament, own_tournament_ids


@dataclass(frozen=True, slots=True)
class PersonalData:
    """All that the site keeps about one player, but for its hashes."""

    account: Account
    provider_links: list[ProviderLink]
    tokens: list[PersonalToken]
    standing: Standing
    ratings: list[RatingPoint]
    weeks: list[WeekScore]
    listed_online: bool
    friends: list[Friend]
    reports_made: list[Report]
    moderation: list[Notice]
    notifications: list[Notification]
    notification_choices: Choices
    push_devices: list[PushDevice]
    correspondence: list[CorrespondenceGame]
    holiday: Holiday
    former_names: list[str]
    repeated_requests: list[RepeatedRequest]
    tournaments: list[OwnTournament]
    reviewed_games: list[ReviewedGame]
    puzzles: PuzzleRecord
    games: list[GameDetails]


def all_but_games(conn: Connection, user: User, now: Moment) -> PersonalData:
    """`data_download` adds the games, which may be many thousands."""
    wall = now.wall
    return PersonalData(
        account=account_of(conn, user, wall),
        tokens=tokens_of(conn, user.id),
        provider_links=links_of(conn, user.id),
        standing=standing_of(conn, user, wall),
        ratings=rating_history(conn, user.id, limit=None),
        weeks=weeks_of(conn, user.id),
        listed_online=is_listed_online(conn, user.id),
        friends=friends_of(conn, user.id, wall),
        reports_made=reports_by(conn, user.id),
        moderation=all_notices(conn, user.id),
        notifications=inbox_of(conn, user.id, limit=None),
        notification_choices=choices_of(conn, user.id),
        push_devices=devices_of(conn, user.id),
        correspondence=correspondence_of(conn, user.id, now),
        holiday=holiday_of(conn, user.id, now),
        former_names=aliases_of(conn, user.id),
        repeated_requests=repeats_by(conn, user.id),
        tournaments=[
            own_tournament(conn, each, user.id, now) for each in own_tournament_ids(conn, user.id)
        ],
        reviewed_games=reviewed_games(conn, user.id, limit=None),
        puzzles=puzzle_record(conn, user.id, wall),
        games=[],
    )
