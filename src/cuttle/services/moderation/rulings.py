"""What a moderator can see and do. Every action is logged."""

from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import Connection

from cuttle.accounts import users
from cuttle.accounts.aliases import aliases_of, reference
from cuttle.accounts.names import checked_name, placeholder_name
from cuttle.accounts.users import User
from cuttle.db.locks import lock_players
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden
from cuttle.fairplay.cooldowns import Cooldown, cooldown_of
from cuttle.fairplay.log import LogEntry, log_action, log_entries
from cuttle.fairplay.reports import Report, reports_about
from cuttle.games.history import (
    OpponentScore,
    games_between,
    lock_with_opponents,
    rated_opponents_of,
    rated_scores_by_opponent,
)
from cuttle.games.referee import Referee
from cuttle.games.refresh import refresh_tables_of
from cuttle.ratings import ledger
from cuttle.services.accounts.account_deletion import take_out_of_play
from cuttle.services.social.profiles import Profile, profile_for

Measure = Literal["warn", "rename", "suspend", "unsuspend", "unlist", "relist", "refund"]


@dataclass(frozen=True, slots=True)
class Ruling:
    action: Measure
    note: str
    days: int
    new_name: str | None


@dataclass(frozen=True, slots=True)
class Dossier:
    profile: Profile
    suspended_until: float | None
    cooldown: Cooldown | None
    opponents: list[OpponentScore]
    """The player's rated results against each."""
    reports: list[Report]
    log: list[LogEntry]
    deleted: bool
    former_names: list[str]
    """Those that the player gave up. The log has those that moderators took away."""


def dossier_of(conn: Connection, moderator_id: int, username: str, wall: float) -> Dossier:
    user = users.user_named(conn, username, even_deleted=True, even_retired=True)
    profile, deleted = profile_for(conn, user, None, wall), user.kind == "deleted"
    return Dossier(
        # Deleting an account takes it off the leaderboard, which is no moderator's doing.
        profile=replace(profile, unlisted=False) if deleted else profile,
        suspended_until=user.suspended_until if user.is_suspended(wall) else None,
        cooldown=cooldown_of(conn, user.id, wall),
        opponents=rated_scores_by_opponent(conn, user.id),
        reports=reports_about(conn, moderator_id, user.id),
        log=log_entries(conn, moderator_id, 1, user.id),
        deleted=deleted,
        former_names=aliases_of(conn, user.id),
    )


def _rename(tx: Transaction, subject: User, typed: str | None) -> None:
    users.rename(tx, subject.id, checked_name(typed) if typed else placeholder_name("Renamed", 7))
    users.retire_name(tx, subject)
    refresh_tables_of(tx, subject.id)


def _refund_victims(tx: Transaction, moderator_id: int, subject: User) -> float:
    """Give back what each opponent lost to the subject."""
    refunds = {
        victim_id: ledger.refund(tx, victim_id, games_between(victim_id, subject.id))
        for victim_id in rated_opponents_of(tx.conn, subject.id)
    }
    for victim_id, points in refunds.items():
        if points:
            log_action(tx, moderator_id, victim_id, "refunded", detail=f"{points:.0f}")
    return sum(refunds.values())


def moderate(
    tx: Transaction, referee: Referee, moderator_id: int, username: str, ruling: Ruling
) -> str:
    """Return the player's name afterwards."""
    # Deleting an account must not keep its victims from their refund.
    refund = ruling.action == "refund"
    subject = users.user_named(tx.conn, username, even_deleted=refund, even_retired=True)
    if subject.moderator:
        raise Forbidden("moderator")
    if refund:
        lock_players(tx, subject.id, *rated_opponents_of(tx.conn, subject.id))
    else:
        lock_with_opponents(tx, subject.id)
    subject = users.user_named(tx.conn, reference(subject.id), even_deleted=refund)  # now locked
    detail = ""
    match ruling.action:
        case "rename":
            _rename(tx, subject, ruling.new_name)
            detail = subject.username
        case "suspend":
            until = tx.now.wall + ruling.days * 86400
            users.update_user(tx, subject.id, suspended_until=until, suspension_reason=ruling.note)
            take_out_of_play(tx, referee, subject.id)
            detail = str(ruling.days)
        case "unsuspend":
            users.update_user(tx, subject.id, suspended_until=None, suspension_reason=None)
        case "unlist" | "relist":
            ledger.set_listed(tx, subject.id, ruling.action == "relist")
        case "refund":
            detail = f"{_refund_victims(tx, moderator_id, subject):.0f}"
    log_action(tx, moderator_id, subject.id, ruling.action, ruling.note, detail)
    return users.get_user(tx.conn, subject.id).username
