"""What a chat app shows for a link to a page. It says only what a spectator may know."""

import re
from dataclasses import dataclass

from cuttle.club.details import ClubDetails
from cuttle.engine import State
from cuttle.errors import Refusal
from cuttle.games.archive import latest_of_series
from cuttle.games.game import Game, Player
from cuttle.games.ids import checked_id
from cuttle.games.store import load_game
from cuttle.i18n import list_of, text
from cuttle.lobby.challenges import Challenge, get_challenge
from cuttle.puzzles.collection import Puzzle
from cuttle.ratings.leaderboard import Standing
from cuttle.seasons.standings import SeasonTable
from cuttle.services.ladder.seasons import season_table
from cuttle.services.puzzles.setting import puzzle_named, todays_puzzle
from cuttle.services.site import Site
from cuttle.services.social.link_facts import (
    LEADERS,
    PlayerFacts,
    player_facts,
    top_ranked,
)
from cuttle.services.social.rivalry import Rivalry, rivalry_of
from cuttle.time_control import TimeControl
from cuttle.tournaments.answers import TournamentSummary
from cuttle.tournaments.listings import summary_named

_SUIT_SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))


@dataclass(frozen=True, slots=True)
class Preview:
    title: str
    description: str


def site_preview(club: ClubDetails) -> Preview:
    return Preview(club.name, club.line or text("preview.site"))


def _name(player: Player) -> str:
    if player.kind == "deleted":
        return text("preview.name.deleted")
    if player.kind == "guest" and not re.fullmatch(r"Guest\d+", player.username):
        return text("preview.name.guest", name=player.username)
    return text("name.bot", name=player.username) if player.bot else player.username


def _sides(
    players: tuple[Player, Player], scores: tuple[int, int], first: int
) -> dict[str, object]:
    """The parameters of a message about two players, with seat `first` named first."""
    return {
        "first": _name(players[first]),
        "second": _name(players[1 - first]),
        "score": f"{scores[first]}\N{EN DASH}{scores[1 - first]}",
    }


def _terms(rules: str, best_of: int | None, clock: TimeControl | None, days: int | None) -> str:
    params = {"count": best_of or 1, "rules": text(f"preview.rules.{rules}")}
    if days is not None:
        return text(f"preview.terms.{'day' if days == 1 else 'days'}", **params, days=days)
    if clock is None:
        return text("preview.terms.untimed", **params)
    minutes = float(f"{clock.initial / 60:.3g}")
    return text("preview.terms", **params, minutes=minutes, increment=clock.increment)


def _terms_of(game: Game) -> str:
    clock = game.clock.control if game.clock else None
    return _terms(game.rules, game.series.best_of, clock, game.days)


def _invitation(challenge: Challenge) -> Preview:
    if challenge.status != "open":
        return Preview(text("preview.invitation.closed"), text("preview.site"))
    clock = TimeControl.parse(challenge.clock) if challenge.clock else None
    terms = _terms(challenge.rules, challenge.best_of, clock, challenge.days)
    return Preview(
        text("preview.invitation", name=_name(challenge.host)),
        f"{terms} {text('preview.invitation.open')}",
    )


def _game(game: Game) -> Preview:
    first, second = game.state.view(None)["scores"]
    winner = game.outcome and game.outcome.winner
    sides = _sides(game.players, (first, second), winner or 0)
    if game.outcome is None:
        title = "playing"
    else:
        title = "won" if winner is not None else "aborted" if game.aborted else "drawn"
    story = game.outcome.reason if game.outcome else game.status
    return Preview(
        text(f"preview.game.title.{title}", **sides),
        f"{text(f'preview.game.{story}', **sides)} {_terms_of(game)}",
    )


def _series(last: Game) -> Preview:
    series = last.series
    first = int(series.wins[1] > series.wins[0]) if series.winner is None else series.winner
    if series.winner is not None:
        state = "forfeited" if series.forfeited else "won"
    elif series.over:
        state = "unfinished"
    else:
        state = "level" if series.wins[0] == series.wins[1] else "leads"
    title = text(f"preview.series.{state}", **_sides(last.players, series.wins, first))
    return Preview(title, _terms_of(last))


def _rivalry(rivalry: Rivalry) -> Preview:
    wins, losses, _ = rivalry.games
    first = int(losses > wins)
    sides = _sides(rivalry.players, (wins, losses), first)
    if rivalry.last_game is None:
        return Preview(text("preview.rivalry.unmet", **sides), text("preview.site"))
    sentences = [text("preview.rivalry.games", count=sum(rivalry.games))]
    if any(rivalry.series):
        series = _sides(rivalry.players, rivalry.series, first)
        sentences.append(text("preview.rivalry.series", **series))
    if abs(rivalry.streak) > 1:
        holder = _name(rivalry.players[rivalry.streak < 0])
        sentences.append(text("preview.rivalry.streak", name=holder, count=abs(rivalry.streak)))
    title = text(f"preview.rivalry.{'level' if wins == losses else 'leads'}", **sides)
    return Preview(title, " ".join(sentences))


def _profile(facts: PlayerFacts, club: ClubDetails) -> Preview:
    standing, score = facts.standing, facts.score
    state = "ranked" if standing.rank else "rated" if standing.rated_games else "unrated"
    title = text(
        f"preview.profile.{state}",
        name=_name(facts.player),
        club=club.name,
        rank=standing.rank,
        rating=f"{round(standing.rating)}{'?' * standing.provisional}",
    )
    games = score.wins + score.losses + score.draws
    key = "preview.profile.games" if games else "preview.profile.new"
    return Preview(title, text(key, count=games, wins=score.wins, losses=score.losses))


def _leaderboard(top: list[Standing], club: ClubDetails) -> Preview:
    places = [
        text(
            "preview.leaderboard.place", rank=row.rank, name=row.username, rating=round(row.rating)
        )
        for row in top
    ]
    return Preview(
        text("preview.leaderboard", club=club.name),
        " \N{MIDDLE DOT} ".join(places) or text("preview.leaderboard.empty"),
    )


def _season(table: SeasonTable, club: ClubDetails) -> Preview:
    places = [
        text("preview.season.place", rank=row.rank, name=row.username, count=row.points)
        for row in table.standings[:LEADERS]
    ]
    return Preview(
        text("preview.season", season=table.season, club=club.name),
        " \N{MIDDLE DOT} ".join(places) or text("preview.season.empty"),
    )


def _tournament(event: TournamentSummary) -> Preview:
    kind = "league" if event.league else event.format
    if event.status == "over" and event.winners:
        story = text(
            "preview.tournament.won", count=len(event.winners), names=list_of(event.winners)
        )
    else:
        story = text(f"preview.tournament.{event.status}", count=event.entrant_count)
    if event.real_cards:
        terms = text("preview.tournament.real_cards")
    else:
        clock = TimeControl.parse(event.clock) if event.clock else None
        terms = _terms(event.rules, event.best_of, clock, event.days)
    return Preview(text(f"preview.tournament.title.{kind}", name=event.name), f"{story} {terms}")


def _card(card: str) -> str:
    rank, suit = card[0], _SUIT_SIGNS[card[1]]
    return (text(f"preview.card.{rank}") if rank in "AJQK" else rank.replace("T", "10")) + suit


def _puzzle(puzzle: Puzzle) -> Preview:
    view = State(puzzle.board).open_view()
    own, theirs = (" ".join(map(_card, hand or [])) for hand in view["hands"])
    return Preview(
        text(f"preview.puzzle.{puzzle.goal}", count=puzzle.turns),
        text(
            "preview.puzzle.text" if theirs else "preview.puzzle.text.empty_hand",
            hand=own,
            score=view["scores"][0],
            goal=view["goals"][0],
            their_hand=theirs,
            their_score=view["scores"][1],
            their_goal=view["goals"][1],
        ),
    )


async def preview_of(site: Site, club: ClubDetails, path: str) -> Preview:
    """A page loads even when its preview cannot."""
    try:
        match path.strip("/").split("/"):
            case ["join", typed]:
                challenge_id = checked_id(typed, "invitation")
                return _invitation(await site.read(get_challenge, challenge_id, site.wall))
            case ["game", typed, *_]:
                return _game(await site.read(load_game, checked_id(typed, "game")))
            case ["series", typed]:
                return _series(await site.read(latest_of_series, checked_id(typed, "series")))
            case ["player", name]:
                return _profile(await site.read(player_facts, name, site.wall), club)
            case ["player", name, "versus", other]:
                return _rivalry(await site.read(rivalry_of, name, other, None, site.wall))
            case ["t" | "tournaments", typed, *_]:
                now, typed = site.heartbeat.estimate(), checked_id(typed, "tournament")
                return _tournament(await site.read(summary_named, typed, now))
            case ["leaderboard"]:
                return _leaderboard(await site.read(top_ranked, site.wall), club)
            case ["leaderboard", "seasons", name]:
                return _season(await season_table(site, name, 1, None), club)
            case ["puzzles"]:
                return Preview(
                    text("preview.puzzles", club=club.name), text("preview.puzzles.text")
                )
            case ["puzzles", "daily"]:
                return _puzzle(await site.read(todays_puzzle, site.wall))
            case ["puzzles", typed]:
                return _puzzle(puzzle_named(typed))
    except Refusal:
        pass
    return site_preview(club)
