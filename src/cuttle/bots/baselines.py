"""The yardsticks of strength: random play, a stand-in for a first-timer, and rules of thumb.

They are frozen. Published results are measured against them, and a test pins their choices.
"""

from random import Random

from cuttle.bots.observation import Observation
from cuttle.engine import Move
from cuttle.engine.cards import (
    ACE,
    FIVE,
    FOUR,
    KING,
    NINE,
    QUEEN,
    RANK,
    SEVEN,
    SIX,
    THREE,
    parse_card,
)

# What a card is worth in the hand, by rank, in points on the table.
_WORTH = (0, 6, 5, 3.5, 3.5, 4, 4, 4, 4.5, 5, 6, 7, 3.5, 6)
_WIN = 1000
WINNING = _WIN / 2  # a move with more merit than this wins the game
_RESCUE = 30


def random_bot(seen: Observation, rng: Random) -> Move:
    return rng.choice(seen.legal)


def heuristic_bot(seen: Observation, rng: Random) -> Move:
    merits = rules_of_thumb(seen)
    best = max(merits.values())
    return rng.choice([move for move, merit in merits.items() if merit == best])


def first_timer_bot(seen: Observation, rng: Random) -> Move:
    """It takes a win, mostly plays its highest points, and seldom defends or uses a one-off."""
    merits = rules_of_thumb(seen)
    best = max(merits, key=merits.__getitem__)
    if merits[best] > WINNING or rng.random() < 0.15:
        return best
    points = [move for move in seen.legal if move.verb == "points"]
    if points and rng.random() < 0.8:
        return max(points, key=lambda move: move.card)
    plain = ("draw", "pass", "permanent", "jack", "resolve")
    return rng.choice([move for move in seen.legal if move.verb in plain] or seen.legal)


def rules_of_thumb(seen: Observation) -> dict[Move, float]:
    """Each legal move's merit: roughly the points it gains, less the worth of the card it uses."""
    table = _Reading(seen)
    return {move: table.merit(move) for move in seen.legal}


def _rank(name: str) -> int:
    return RANK[parse_card(name)]


class _Reading:
    def __init__(self, seen: Observation) -> None:
        self.view = view = seen.view
        self.goals = seen.rules.goals
        self.me, self.them = me, them = seen.seat, 1 - seen.seat
        self.hand = [_rank(card) for card in view["hands"][me] or []]
        self.kings = [sum(card[0] == "K" for card in side) for side in view["permanents"]]
        self.need = view["goals"][me] - view["scores"][me]
        self.their_need = view["goals"][them] - view["scores"][them]
        self.in_danger = self.their_need <= 10 and view["hand_sizes"][them] > 0

    def merit(self, move: Move) -> float:
        if move.verb in ("draw", "pass"):
            return 1.5 if len(self.hand) < 3 else 0.5
        if move.verb == "resolve":
            return 0
        if move.verb == "take":
            rank = RANK[move.card]
            return _WORTH[rank] + 5 * (self.need <= rank <= 10)
        if move.verb == "discard":
            return -sum(_WORTH[_rank(card)] for card in move.cards)
        if move.verb == "counter":
            return self._counter()
        rank = RANK[move.card]
        return self._gain(move, rank) - _WORTH[rank] * 0.7

    def _gain(self, move: Move, rank: int) -> float:
        if move.verb == "points":
            return self._swing(rank, 0, rank)
        if move.verb == "scuttle":
            return self._swing(0, RANK[move.target], rank)
        if move.verb == "jack":
            return self._swing(RANK[move.target], RANK[move.target], rank)
        if move.verb == "oneoff":
            return self._one_off(rank, move.cards[1] if len(move.cards) > 1 else None, self.me)
        if rank == KING:
            return self._swing(self._king_step(self.kings[self.me] + 1), 0, rank) + 1
        already = any(_rank(card) == rank for card in self.view["permanents"][self.me])
        return 0 if already else 3.5 if rank == QUEEN else 1

    def _swing(self, closer: int, further: int, spent: int) -> float:
        """The worth of coming `closer` to the goal while the opponent is set `further` back."""
        need = self.need - closer
        if need <= 0:
            return _WIN
        gain: float = closer + further
        if self.in_danger and further > 0:
            gain += _RESCUE if self.their_need + further > 10 else 2 * further
        rest = self.hand.copy()
        if spent in rest:
            rest.remove(spent)
        if closer > 0 and any(need <= rank <= 10 for rank in rest):
            gain += 6
        return gain

    def _king_step(self, kings: int) -> int:
        return self.goals[kings - 1] - self.goals[kings]

    def _one_off(self, rank: int, target: str | None, player: int) -> float:
        """What a one-off by either player is worth to this seat, if it resolves."""
        me, them, view = self.me, self.them, self.view
        if rank == ACE:
            return self._swing(-view["scores"][me], view["scores"][them], rank)
        if rank == SIX:
            stolen = [
                sum(_rank(pile[0]) for pile in side if len(pile) % 2 == 0)
                for side in view["points"]
            ]
            back = stolen[them] - stolen[me]
            lost = [self.goals[0] - goal for goal in view["goals"]]
            others = len(view["permanents"][them]) - len(view["permanents"][me])
            return self._swing(back - lost[me], back + lost[them], rank) + others
        if target is not None:
            return self._removal(target, rank) * (0.5 if rank == NINE else 1)
        best_scrap = max((_WORTH[_rank(card)] for card in view["scrap"]), default=0)
        gains = {
            THREE: best_scrap * 0.7,
            FOUR: 2.5 * min(2, view["hand_sizes"][1 - player]),
            FIVE: 6 if view["hand_sizes"][player] < 6 else 2,
            SEVEN: 3.5,
        }
        return gains[rank] if player == me else -gains[rank]

    def _removal(self, target: str, spent: int) -> float:
        for seat, sign in ((self.them, 1), (self.me, -1)):
            for pile in self.view["points"][seat]:
                if target in pile:
                    points = sign * _rank(pile[0])
                    if target != pile[0]:
                        return self._swing(points, points, spent)
                    return self._swing(min(points, 0), max(points, 0), spent)
            if target in self.view["permanents"][seat] and _rank(target) == KING:
                step = sign * self._king_step(self.kings[seat])
                return self._swing(min(step, 0), max(step, 0), spent)
        return -3 if target in self.view["permanents"][self.me] else 3

    def _counter(self) -> float:
        pending, player = self.view["pending"], self.view["turn"]
        assert pending is not None
        value = self._one_off(_rank(pending["card"]), pending["target"], player)
        return (value if player == self.me else -value) - 4
