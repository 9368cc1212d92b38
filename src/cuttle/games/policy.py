"""How each kind of game differs from the others, as data."""

from dataclasses import dataclass, replace
from typing import Literal

# How the first game of a run of rematches came about.
Source = Literal["queue", "challenge", "bot", "tournament"]
# A player has at most one unfinished game in each slot but the last.
Slot = Literal["live", "computer", "correspondence"]
Label = Literal["queue", "rematch", "tournament"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    slot: Slot = "live"
    games_at_once: int | None = None
    """How many a player may have in the slot, where that is more than one."""
    join_seconds: int | None
    """How long the players have to take their seats. With None, it begins without them."""
    next_game_seconds: int | None = None
    """After how long a series deals its next game by itself, if it does."""
    carry_on: bool = False
    """With no clock, it can be carried on by correspondence once a player has left."""
    no_show: Literal["call_off", "requeue", "forfeit"] = "call_off"
    """The game is aborted in any case. The player who came may be requeued, or win the series."""
    holds_seats: bool = False
    """A seat stays taken while its game waits for the other, and between a series' games."""
    claims: bool = True
    """A player may claim the win from an opponent who has left."""
    draws: bool = True
    hints: bool = False
    rematches: Literal["agreed", "at_once", "never"] = "agreed"
    """With `never`, only a series' next game follows, and is rated as its first was."""
    lapses: bool = False
    """Letting the opponent down, in a game with a label, counts towards a cool-down."""
    rated_label: Label | None = None
    """How its results are labelled if it is rated, for caps and cool-downs."""
    unrated_label: Label | None = None
    moves_heard: bool = False
    """Each move takes a transaction and records `MoveMade`, instead of joining a batch."""
    lets_through: bool = False
    """A player may answer the opponent's next one-off beforehand. It needs `moves_heard`."""

    @property
    def needs_presence(self) -> bool:
        """Whether the players must be there, and so be free of any live game."""
        return self.join_seconds is not None


QUEUE = Policy(
    join_seconds=20, no_show="requeue", lapses=True, rated_label="queue", unrated_label="queue"
)
QUEUE_REMATCH = replace(QUEUE, no_show="call_off", rated_label="rematch", unrated_label=None)
CHALLENGE = Policy(join_seconds=600, carry_on=True)
CORRESPONDENCE = Policy(
    slot="correspondence",
    games_at_once=50,
    join_seconds=None,
    next_game_seconds=0,
    claims=False,
    moves_heard=True,
    lets_through=True,
)
COMPUTER = Policy(
    slot="computer", join_seconds=600, claims=False, draws=False, hints=True, rematches="at_once"
)
TOURNAMENT = Policy(
    join_seconds=120,
    next_game_seconds=30,
    no_show="forfeit",
    holds_seats=True,
    rematches="never",
    rated_label="tournament",
)
TOURNAMENT_BY_CORRESPONDENCE = replace(
    CORRESPONDENCE, games_at_once=None, no_show="forfeit", rematches="never"
)

# For a first game, and for those that follow it.
_BY_SOURCE: dict[Source, tuple[Policy, Policy]] = {
    "queue": (QUEUE, QUEUE_REMATCH),
    "challenge": (CHALLENGE, CHALLENGE),
    "bot": (COMPUTER, COMPUTER),
    "tournament": (TOURNAMENT, TOURNAMENT),
}

_BY_CORRESPONDENCE: dict[Source, Policy] = {
    "challenge": CORRESPONDENCE,
    "tournament": TOURNAMENT_BY_CORRESPONDENCE,
}

LAPSE_LABELS = sorted(
    {
        label
        for policies in _BY_SOURCE.values()
        for policy in policies
        for label in (policy.rated_label, policy.unrated_label)
        if label and policy.lapses
    }
)


def policy_for(source: Source, *, follows_another: bool = False, days: int | None = None) -> Policy:
    return _BY_CORRESPONDENCE[source] if days else _BY_SOURCE[source][follows_another]
