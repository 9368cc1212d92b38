"""Keeping the stored scores in step with the games, a small batch at a time.

A player's week is always scored afresh from their results, so scoring it twice does no harm.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import tzinfo
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, case, delete, func, insert, literal, select, update

from cuttle.accounts.tables import users
from cuttle.db.schema import among, insert_new
from cuttle.db.transaction import Transaction
from cuttle.games.events import GameEnded
from cuttle.games.tables import results
from cuttle.ratings.ledger import ListingChanged
from cuttle.seasons.calendar import Season, Week
from cuttle.seasons.matches import RATED, matches_of
from cuttle.seasons.scoring import HOLDER_AWARD, PLAYER_AWARD, TOP_AWARDS, award
from cuttle.seasons.tables import season_scores, season_tally, unscored_games, week_scores

# Small, so that a step on a large site with a cold cache ends well within its time.
BATCH = 100
# No two time zones are further apart.
WIDEST_SHIFT_SECONDS = 26 * 3600

_QUEUE = insert(unscored_games)


def note_game(tx: Transaction, ended: GameEnded) -> None:
    if ended.game.rated:
        rows = [{"user_id": user_id, "finished_at": tx.now.wall} for user_id in ended.game.people]
        tx.conn.execute(_QUEUE, rows)


def note_listing_change(tx: Transaction, change: ListingChanged) -> None:
    """Removing or restoring a player changes their opponents' weeks too."""
    for player in (results.c.user_id, results.c.opponent_id):
        games = select(player, results.c.finished_at).where(
            results.c.user_id == change.user_id, RATED
        )
        tx.conn.execute(_QUEUE.from_select(["user_id", "finished_at"], games))


def forget_season_scores(tx: Transaction, user_id: int) -> None:
    """Their weeks stay, nameless like their games, so that nobody else's points change."""
    tx.conn.execute(delete(season_scores).filter_by(user_id=user_id))


def is_recounting(conn: Connection, zone: ZoneInfo) -> bool:
    """Whether old games are still being counted, after an upgrade or a change of time zone."""
    state = conn.execute(select(season_tally)).first()
    return state is None or state.time_zone != zone.key or state.recount_below > 0


def is_behind(conn: Connection, zone: ZoneInfo) -> bool:
    waiting = conn.scalar(select(unscored_games.c.id).limit(1))
    return waiting is not None or is_recounting(conn, zone)


def tally(tx: Transaction, zone: ZoneInfo) -> bool:
    """Score a batch of new games and one of old ones, and say whether more are waiting."""
    conn = tx.conn
    old, more_old = _take_old_games(conn, zone)
    oldest = select(unscored_games.c.id).order_by(unscored_games.c.id).limit(BATCH)
    taken = delete(unscored_games).where(unscored_games.c.id.in_(oldest.correlate(None)))
    new = conn.execute(taken.returning(unscored_games.c.user_id, unscored_games.c.finished_at))
    games = [(user_id, finished_at) for user_id, finished_at in new]
    _score(conn, [*games, *old], zone)
    return more_old or len(games) == BATCH


def _take_old_games(conn: Connection, zone: ZoneInfo) -> tuple[list[tuple[int, float]], bool]:
    """Lock the tally, and move a recount on by one batch, newest first."""
    insert_new(conn, season_tally, id=1, time_zone="", recount_below=0)
    state = conn.execute(select(season_tally).with_for_update()).one()
    below = state.recount_below
    if state.time_zone != zone.key:
        below = 1 + (conn.scalar(select(func.max(results.c.id))) or 0)
    if below == 0:
        return [], False
    rows = conn.execute(
        select(*results.c["id", "user_id", "finished_at", "category"])
        .where(results.c.id < below)
        .order_by(results.c.id.desc())
        .limit(BATCH)
    ).all()
    below = rows[-1].id if len(rows) == BATCH else 0
    conn.execute(update(season_tally).values(time_zone=zone.key, recount_below=below))
    # The week that a game belonged to in the former zone must be scored again too.
    shifts = (-WIDEST_SHIFT_SECONDS, WIDEST_SHIFT_SECONDS)
    rated = [row for row in rows if row.category == "rated"]
    return [(row.user_id, row.finished_at + shift) for row in rated for shift in shifts], below > 0


def _score(conn: Connection, games: Iterable[tuple[int, float]], zone: tzinfo) -> None:
    players: defaultdict[Week, set[int]] = defaultdict(set)
    for user_id, finished_at in games:
        players[Week.at(finished_at, zone)].add(user_id)
    changed: defaultdict[Season, set[int]] = defaultdict(set)
    for week, user_ids in players.items():
        _count_matches(conn, week, user_ids, zone)
        changed[week.season] |= user_ids | _award_top_places(conn, week)
    for season, user_ids in changed.items():
        _add_up(conn, season, user_ids)


def _count_matches(conn: Connection, week: Week, user_ids: Collection[int], zone: tzinfo) -> None:
    """Write these players' rows, with the points that they earn outside the top places."""
    stale = delete(week_scores).where(among(week_scores.c.user_id), week_scores.c.week == week.name)
    conn.execute(stale, {"ids": list(user_ids)})
    rows = []
    for user_id, matches in matches_of(conn, user_ids, week, zone).items():
        held = sum(match.held for match in matches.values())
        points = HOLDER_AWARD if held else PLAYER_AWARD
        rows.append({"user_id": user_id, "week": week.name, "held": held, "points": points})
    if rows:
        conn.execute(insert(week_scores), rows)


def _award_top_places(conn: Connection, week: Week) -> set[int]:
    """Return those whose points this changed."""
    in_week = week_scores.c.week == week.name
    highest = select(week_scores.c.held).where(in_week).order_by(week_scores.c.held.desc())
    most_held = conn.scalars(highest.limit(len(TOP_AWARDS))).all()
    held, points = week_scores.c["held", "points"]
    top = {count: award(count, most_held) for count in most_held if count}
    earned = case(
        *((held == count, literal(each)) for count, each in top.items()),
        (held > 0, HOLDER_AWARD),
        else_=PLAYER_AWARD,
    )
    concerned = (held >= min(top, default=1)) | (points > HOLDER_AWARD)
    change = update(week_scores).where(in_week, concerned, points != earned).values(points=earned)
    return set(conn.scalars(change.returning(week_scores.c.user_id)))


def _add_up(conn: Connection, season: Season, user_ids: Collection[int]) -> None:
    ids = {"ids": list(user_ids)}
    stale = delete(season_scores).filter_by(season=season.name)
    conn.execute(stale.where(among(season_scores.c.user_id)), ids)
    sums = (
        select(
            week_scores.c.user_id,
            literal(season.name),
            func.sum(week_scores.c.held),
            func.sum(week_scores.c.points),
        )
        .join_from(week_scores, users)
        .where(
            among(week_scores.c.user_id),
            week_scores.c.week.in_([week.name for week in season.weeks]),
            users.c.kind != "deleted",
        )
        .group_by(week_scores.c.user_id)
    )
    columns = ["user_id", "season", "held", "points"]
    conn.execute(insert(season_scores).from_select(columns, sums), ids)
