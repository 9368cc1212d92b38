"""What a chat app shows for a link to a page."""

from dataclasses import dataclass

from cuttle.club.details import ClubDetails
from cuttle.engine import RULESETS
from cuttle.errors import Refusal
from cuttle.games.ids import checked_id
from cuttle.games.store import load_game
from cuttle.i18n import text
from cuttle.lobby.challenges import Challenge, get_challenge
from cuttle.services.site import Site
from cuttle.time_control import TimeControl


@dataclass(frozen=True, slots=True)
class Preview:
    title: str
    description: str


def _invitation(challenge: Challenge) -> Preview:
    if challenge.status != "open":
        return Preview("This invitation to Cuttle is no longer open", text("preview.site"))
    length = "One game" if challenge.best_of == 1 else f"Best of {challenge.best_of}"
    clock = "no clock"
    if challenge.clock:
        control = TimeControl.parse(challenge.clock)
        clock = f"{control.initial / 60:.3g} min + {control.increment} s"
    return Preview(
        f"{challenge.host.username} invites you to play Cuttle",
        f"{length}, {RULESETS[challenge.rules].name} rules, {clock}. No account needed.",
    )


async def preview_of(site: Site, club: ClubDetails, path: str) -> Preview:
    """A page loads even when its preview cannot."""
    try:
        match path.strip("/").split("/"):
            case ["join", typed]:
                challenge_id = checked_id(typed, "invitation")
                return _invitation(await site.read(get_challenge, challenge_id, site.wall))
            case ["game", typed, *_]:
                game = await site.read(load_game, checked_id(typed, "game"))
                names = " against ".join(player.username for player in game.players)
                return Preview(f"Cuttle: {names}", "Watch the game on Cuttle Club.")
    except Refusal:
        pass
    return Preview(club.name, club.line or text("preview.site"))
