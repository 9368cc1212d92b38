"""All that a bot is given: what its seat has seen, and what follows from that."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from cuttle.engine import Event, Move, Ruleset, State, View, narrate, seen_by
from cuttle.engine.cards import NAME
from cuttle.engine.record import GameRecord


@dataclass(frozen=True)
class Observation:
    """One decision, as the seat that must make it knows it."""

    rules: Ruleset
    seat: int
    view: View
    legal: tuple[Move, ...]
    history: tuple[Event, ...]
    known: frozenset[str]  # cards in either hand that the other player knows to be there
    deck_top: tuple[str, ...]  # cards that a Seven showed and that are still on the deck

    def unseen(self) -> list[str]:
        """The cards that could be in the deck or in the opponent's hand, in card order."""
        placed = _in_sight(self.view) | self.known | set(self.deck_top)
        return [card for card in NAME if card not in placed]

    def sample(self, rng: Random) -> State:
        """A whole state that fits what this seat knows, with the hidden cards dealt at random."""
        view = self.view
        unseen = self.unseen()
        rng.shuffle(unseen)
        own = view["hands"][self.seat] or []
        theirs = sorted(self.known.difference(own))
        theirs += [unseen.pop() for _ in range(view["hand_sizes"][1 - self.seat] - len(theirs))]
        return State.from_dict(
            {
                "rules": self.rules.id,
                "turn": view["turn"],
                "hands": [theirs, own] if self.seat else [own, theirs],
                "points": view["points"],
                "permanents": view["permanents"],
                "deck": [*self.deck_top, *unseen][: view["deck_size"]],
                "scrap": view["scrap"],
                "frozen": view["frozen"],
                "passes": view["passes"],
                "phase": view["phase"],
                "pending": view["pending"],
                "seed": f"{rng.getrandbits(64):x}",
            }
        )


Bot = Callable[[Observation, Random], Move | str]


class Memory:
    """What one seat remembers. It is fed only that seat's views and events."""

    def __init__(self, rules: Ruleset, seat: int, view: View) -> None:
        self._rules = rules
        self._seat = seat
        self._history: list[Event] = []
        self._known: set[str] = set()
        self._deck_top: list[str] = []
        self._look(view)

    def note(self, event: Event, view: View) -> None:
        self._history.append(event)
        verb, *named = event["move"].split()
        if verb == "take":
            self._known.update(named)
        for effect in event["effects"]:
            if effect["kind"] == "return":
                self._known.update(card for card in effect["cards"] if card)
            elif effect["kind"] == "draw":
                self._known.update(self._deck_top[: len(effect["cards"])])
                del self._deck_top[: len(effect["cards"])]
        self._deck_top = [card for card in self._deck_top if card not in named]
        self._look(view)

    def _look(self, view: View) -> None:
        self._view = view
        self._deck_top = view["shown"].copy() or self._deck_top
        own, theirs = view["hands"][self._seat] or [], view["hands"][1 - self._seat]
        self._known -= _out_of_hands(view)
        self._known.update(view["frozen"], theirs or [])
        if not view["deck_size"]:
            rest = set(NAME) - _in_sight(view)
            if len(rest) == view["hand_sizes"][1 - self._seat]:  # by elimination
                self._known |= rest
        if not view["deck_size"] or any(c[0] == "8" for c in view["permanents"][1 - self._seat]):
            self._known.update(own)

    def observation(self, legal: tuple[Move, ...]) -> Observation:
        return Observation(
            self._rules,
            self._seat,
            self._view,
            legal,
            tuple(self._history),
            frozenset(self._known),
            tuple(self._deck_top),
        )


class Table:
    """Runs a game, and tells each seat's memory only what that seat may see."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._memories = [Memory(state.rules, seat, state.view(seat)) for seat in (0, 1)]

    def play(self, move: Move) -> None:
        event = narrate(self.state, move)
        self.state = self.state.play(move)
        for seat, memory in enumerate(self._memories):
            memory.note(seen_by(event, seat), self.state.view(seat))

    def observation(self) -> Observation:
        """What the seat to move knows."""
        if self.state.to_move is None:
            raise ValueError("The game is over, so there is no move to choose")
        return self._memories[self.state.to_move].observation(self.state.legal_moves())


def follow(record: GameRecord) -> Iterator[Table]:
    """One table, yielded at the deal and again after each move of the record."""
    table = Table(State.new(record.rules, record.seed, record.dealer))
    yield table
    for text in record.moves:
        table.play(Move.parse(text))
        yield table


def _out_of_hands(view: View) -> set[str]:
    cards = {card for side in view["points"] for pile in side for card in pile}
    cards.update(view["scrap"], *view["permanents"])
    if pending := view["pending"]:
        cards.update([pending["card"]], pending["counters"])
    return cards


def _in_sight(view: View) -> set[str]:
    return _out_of_hands(view).union(*(hand or [] for hand in view["hands"]))
