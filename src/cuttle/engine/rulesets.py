"""The three rulesets, each a table of switches."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from cuttle.engine.cards import quote


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruleset:
    id: str
    name: str
    goals: tuple[int, int, int, int, int]  # by the number of Kings
    wins_on_own_turn_only: bool
    reshuffles: bool
    draw_limit: int  # no card is drawn into a hand this large
    keep_limit: int  # a larger hand discards down to this as its turn ends
    empty_deck_opens_hands: bool
    queens_protect_queens: bool
    queens_stop_own_cards: bool
    two_targets_own: bool
    three_takes_threes: bool
    four_needs_victim: bool
    five_discards: bool
    five_draws: int
    seven_shows: int
    stuck_jack_gives_pile: bool
    stuck_jack: Literal["take", "discard"]
    nine_targets_own: bool
    nine_targets_points: bool
    nine_returns_to_owner: bool
    nine_freezes: bool


NO_LIMIT = 52

_STANDARD = Ruleset(
    id="cttl",
    name="Standard",
    goals=(21, 14, 10, 7, 5),
    wins_on_own_turn_only=False,
    reshuffles=True,
    draw_limit=8,
    keep_limit=NO_LIMIT,
    empty_deck_opens_hands=False,
    queens_protect_queens=True,
    queens_stop_own_cards=True,
    two_targets_own=False,
    three_takes_threes=False,
    four_needs_victim=False,
    five_discards=False,
    five_draws=2,
    seven_shows=1,
    stuck_jack_gives_pile=True,
    stuck_jack="take",
    nine_targets_own=True,
    nine_targets_points=False,
    nine_returns_to_owner=False,
    nine_freezes=True,
)
_CLASSIC = Ruleset(
    id="classic",
    name="Classic",
    goals=(21, 14, 10, 7, 5),
    wins_on_own_turn_only=True,
    reshuffles=False,
    draw_limit=NO_LIMIT,
    keep_limit=NO_LIMIT,
    empty_deck_opens_hands=False,
    queens_protect_queens=False,
    queens_stop_own_cards=False,
    two_targets_own=True,
    three_takes_threes=True,
    four_needs_victim=False,
    five_discards=False,
    five_draws=2,
    seven_shows=1,
    stuck_jack_gives_pile=True,
    stuck_jack="discard",
    nine_targets_own=True,
    nine_targets_points=True,
    nine_returns_to_owner=True,
    nine_freezes=False,
)
_COMMUNITY = Ruleset(
    id="tournament",
    name="Community",
    goals=(21, 14, 10, 5, 0),
    wins_on_own_turn_only=False,
    reshuffles=False,
    draw_limit=NO_LIMIT,
    keep_limit=8,
    empty_deck_opens_hands=True,
    queens_protect_queens=True,
    queens_stop_own_cards=False,
    two_targets_own=False,
    three_takes_threes=False,
    four_needs_victim=True,
    five_discards=True,
    five_draws=3,
    seven_shows=2,
    stuck_jack_gives_pile=False,
    stuck_jack="discard",
    nine_targets_own=False,
    nine_targets_points=True,
    nine_returns_to_owner=False,
    nine_freezes=True,
)

RULESETS: Mapping[str, Ruleset] = MappingProxyType(
    {ruleset.id: ruleset for ruleset in (_STANDARD, _CLASSIC, _COMMUNITY)}
)


def find_ruleset(rules: object) -> Ruleset:
    if isinstance(rules, str) and rules in RULESETS:
        return RULESETS[rules]
    raise ValueError(f"rules must be one of {', '.join(RULESETS)}, not {quote(rules)}")
