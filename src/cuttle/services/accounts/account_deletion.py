"""Taking a player out of play, and deleting an account."""

from cuttle.accounts import blocks, links, repeats, sign_ins, users
from cuttle.accounts.provider_links import forget_provider_links
from cuttle.db.transaction import Transaction
from cuttle.fairplay.log import forget_subject
from cuttle.fairplay.reports import forget_reports
from cuttle.games.history import lock_with_opponents
from cuttle.games.holidays import forget_holidays
from cuttle.games.referee import Referee
from cuttle.games.refresh import refresh_tables_of
from cuttle.lobby import challenges, queue
from cuttle.notifications.choices import forget_choices
from cuttle.notifications.inbox import forget_notifications
from cuttle.notifications.outbox import forget_outgoing
from cuttle.presence.listing import forget_listing
from cuttle.puzzles.progress import forget_puzzles
from cuttle.ratings.ledger import retire_rating
from cuttle.seasons.tally import forget_season_scores
from cuttle.social import friends
from cuttle.tournaments.acts import forget_notices


def take_out_of_play(tx: Transaction, referee: Referee, user_id: int) -> None:
    """Nobody is left waiting for this player, and their sockets close."""
    games = lock_with_opponents(tx, user_id)
    queue.forget_seeker(tx, user_id)
    challenges.cancel_challenges_of(tx, user_id)
    for game in games:
        referee.withdraw(tx, game.id, user_id, "removal")
    sign_ins.sign_out_everywhere(tx, user_id)


def erase_account(tx: Transaction, referee: Referee, user_id: int) -> None:
    """Games stay in opponents' histories, under a name that says nothing."""
    take_out_of_play(tx, referee, user_id)
    for forget in (
        friends.forget_friendships,
        blocks.forget_blocks,
        links.revoke_links,
        forget_provider_links,
        forget_holidays,
        repeats.forget_repeats,
        forget_notifications,
        forget_choices,
        forget_outgoing,
        forget_notices,
        retire_rating,
        forget_season_scores,
        forget_puzzles,
        forget_listing,
        forget_reports,
        forget_subject,
        users.anonymise,
        refresh_tables_of,
    ):
        forget(tx, user_id)
