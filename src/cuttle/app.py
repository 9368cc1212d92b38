"""The wiring: who hears what, what runs in the background, and what sockets can follow."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from cuttle.accounts.users import bump_versions
from cuttle.db.connect import database_at
from cuttle.errors import Unavailable
from cuttle.fairplay import log as moderation_log
from cuttle.games import notices, turns
from cuttle.games.events import (
    DrawOffered,
    GameCreated,
    GameEnded,
    MoveMade,
    NextGameDue,
    NextGameOffered,
    SeriesEnded,
)
from cuttle.games.referee import Referee
from cuttle.games.seats import unfinished_count
from cuttle.lobby import challenges, offers, queue, rematches, starting
from cuttle.lobby.events import SeeksEnded, SeekStarted
from cuttle.notifications import routing
from cuttle.notifications.inbox import NotificationsRead, Notified
from cuttle.notifications.outbox import ChannelName
from cuttle.notifications.posting import Poster
from cuttle.presence.events import Arrived, Departed
from cuttle.presence.heartbeat import BEAT_SECONDS
from cuttle.ratings.ledger import ListingChanged
from cuttle.runtime.background import Loop, Tasks
from cuttle.runtime.process_pool import ProcessPool
from cuttle.runtime.relay import RETRY_SECONDS, RedisRelay
from cuttle.runtime.steps import Listener, StepRunner
from cuttle.seasons import tally
from cuttle.services.accounts.credentials import queue_resets
from cuttle.services.cleanup import clear_expired
from cuttle.services.delivery import availability, week_winners
from cuttle.services.delivery.jobs import Job, JobChannel
from cuttle.services.delivery.mail import MailChannel
from cuttle.services.delivery.push import PushChannel
from cuttle.services.delivery.sender import Channel, Sender
from cuttle.services.delivery.webhook import WebhookChannel
from cuttle.services.games.archives import Archives
from cuttle.services.games.computer import Computer
from cuttle.services.games.deadlines import sweep_deadlines
from cuttle.services.games.game_actions import GameActions
from cuttle.services.games.reviewer import Reviewer
from cuttle.services.ladder.leaderboard import (
    MOVEMENT_CHECK_SECONDS,
    TIDY_SECONDS,
    refresh_past_standings,
    tidy_bands,
)
from cuttle.services.ladder.seasons import TALLY_SECONDS, tally_seasons
from cuttle.services.lease import Lease
from cuttle.services.lobby.feed import LobbyFeed
from cuttle.services.lobby.head_count import share_online_count
from cuttle.services.lobby.matchmaker import Matchmaker
from cuttle.services.lobby.offers import review_offers
from cuttle.services.puzzles.judging import PuzzleJudge
from cuttle.services.site import Site
from cuttle.services.sockets.connections import Connections
from cuttle.services.sockets.game_rooms import GAME
from cuttle.services.sockets.hub import Topic, Transport
from cuttle.services.sockets.shared_topic import SharedTopic
from cuttle.services.tournaments.pages import TournamentPages, tournament_changed
from cuttle.services.tournaments.runner import TournamentRunner
from cuttle.settings import Settings
from cuttle.social import rivalries
from cuttle.tournaments import listeners as tournaments
from cuttle.tournaments.store import TOPIC as TOURNAMENT

RECONCILE_SECONDS = 2
CLEARING_SECONDS = 600


def step_runner(settings: Settings) -> StepRunner:
    """The same listeners hear a step, whether it came from a socket, a loop or the command line."""
    referee = Referee.of(settings)
    listeners: dict[type, list[Listener]] = {
        GameCreated: [
            starting.end_seeks_of_players,
            challenges.close_offers_of_players,
            challenges.note_hosts_playing,
            offers.end_offers_of_players,
            notices.note_series_goes_on,
            turns.note_first_turn,
            tournaments.note_next_game,
        ],
        GameEnded: [
            queue.requeue_after_no_show,
            challenges.reopen_link,
            challenges.note_hosts_playing,
            notices.tell_of_ending,
            tally.note_game,
            tournaments.note_score,
        ],
        SeriesEnded: [
            rivalries.record_series,
            offers.drop_readiness,
            notices.tell_of_series_ending,
            tournaments.report_match,
        ],
        MoveMade: [turns.note_move],
        NextGameDue: [partial(rematches.deal_next_game, referee)],
        NextGameOffered: [notices.tell_series_waits, notices.tell_of_offer],
        DrawOffered: [notices.tell_of_offer],
        ListingChanged: [tally.note_listing_change],
        NotificationsRead: [moderation_log.note_notices_read],
        Notified: [routing.route],
        Arrived: [availability.note_arrival],
        Departed: [availability.take_back_arrivals],
        SeekStarted: [availability.note_seek],
        SeeksEnded: [availability.take_back_seeks],
    }
    return StepRunner(listeners, bump_versions)


def outbox_channels(site: Site, poster: Poster) -> dict[ChannelName, Channel[Any]]:
    jobs: dict[str, Job] = {
        "reset": partial(queue_resets, limited=site.limited),
        "friend_online": availability.tell_of_arrival,
        "seeking": availability.tell_of_seek,
    }
    return {
        "push": PushChannel(site.settings, poster),
        "mail": MailChannel(site.settings),
        "webhook": WebhookChannel(site.settings, poster),
        "job": JobChannel(jobs),
    }


class App:
    """One process's part of the site."""

    def __init__(self, settings: Settings, transport: Transport) -> None:
        database = database_at(settings.database_url, settings.database_pool_size)
        self.site = Site(settings, database, transport, step_runner(settings))
        self.tasks = Tasks()
        self._pool = ProcessPool()
        self._computer = Computer(self.site, self._pool, self.tasks)
        self.games = GameActions(self.site, self._computer)
        self.archives = Archives(self.site, self.site.rooms.replay_pool)
        self.reviewer = Reviewer(self.site, self._pool)
        self.puzzles = PuzzleJudge(self.site, self._pool)
        self.connections = Connections(self.site)
        self.matchmaker = Matchmaker(self.site)
        self.lobby = LobbyFeed(self.site)
        self._poster = Poster()
        self.sender = Sender(self.site, self.tasks, outbox_channels(self.site, self._poster))
        self.tournaments = TournamentRunner(self.site)
        self.tournament_pages = TournamentPages(self.site)
        self.tournament_topic = SharedTopic(
            self.site, TOURNAMENT, "tournament:changed", tournament_changed
        )
        self.site.hub.topics |= self._topics()
        self.loops = self._loops()

    def _topics(self) -> dict[str, Topic]:
        return {GAME: self.site.rooms, TOURNAMENT: self.tournament_topic}

    def _loops(self) -> list[Loop]:
        site = self.site
        # Each beat wakes it, as it may act only up to the time that the beat confirmed.
        deadlines = Loop(partial(sweep_deadlines, site, self._computer), 10 * BEAT_SECONDS)
        lease = Lease(site, on_beat=deadlines.wake)
        loops = [
            Loop(lease.beat, BEAT_SECONDS),
            deadlines,
            Loop(self.connections.clear_dead_processes, BEAT_SECONDS),
            Loop(self.matchmaker.drop_strays, BEAT_SECONDS),
            Loop(partial(share_online_count, site), BEAT_SECONDS),
            Loop(partial(review_offers, site), BEAT_SECONDS),
            Loop(site.hub.reconcile, RECONCILE_SECONDS),
            Loop(partial(clear_expired, site), CLEARING_SECONDS),
            Loop(partial(refresh_past_standings, site), MOVEMENT_CHECK_SECONDS),
            Loop(partial(tidy_bands, site), TIDY_SECONDS),
            Loop(partial(tally_seasons, site), TALLY_SECONDS),
            Loop(partial(week_winners.announce_week_winners, site), week_winners.CHECK_SECONDS),
            self.sender.loop,
            self.connections.loop,
            self.matchmaker.loop,
            self.lobby.loop,
            self.reviewer.loop,
            self.tournaments.loop,
            self.tournaments.weekly_loop,
            self.tournament_topic.loop,
        ]
        if isinstance(site.relay, RedisRelay):
            loops += [
                Loop(site.relay.publish, RETRY_SECONDS),
                Loop(site.relay.subscribe, RETRY_SECONDS),
                Loop(partial(site.relay.pass_on, lease.hear), RETRY_SECONDS),
            ]
        return loops

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """The database must be migrated already."""
        site = self.site
        # A worker may be replaced during an outage. It joins at its first beat, like one cut off.
        with suppress(Unavailable):
            await site.heartbeat.take_lease()
        for loop in self.loops:
            self.tasks.spawn(loop.run())
        self.tasks.spawn(self._warm_up())
        try:
            yield
        finally:
            await self.tasks.cancel()
            await self._poster.close()
            with suppress(Unavailable):
                await site.heartbeat.give_up_lease()
            await site.database.close()
            await self._pool.close()
            await site.rooms.replay_pool.close()

    async def _warm_up(self) -> None:
        """After a restart, start the process pool while the players are still reconnecting."""
        if await self.site.read(unfinished_count):
            await self._pool.run(os.getpid)
