"""A move told as plain events: what moved where, and who may see it."""

from typing import Literal, NotRequired, TypedDict

from cuttle.engine.board import Board
from cuttle.engine.cards import BIT, NAME, NINES, mask_of, names_of
from cuttle.engine.moves import Move
from cuttle.engine.state import State, board_of
from cuttle.engine.view import sees_hand

EffectKind = Literal[
    "draw", "resolved", "countered", "scrap", "return", "freeze", "switch", "show", "reshuffle"
]


class Effect(TypedDict):
    kind: EffectKind
    seat: int | None
    cards: list[str | None]


class Event(TypedDict):
    """One move and its effects, in order. What the move's text says is not repeated."""

    seat: int
    move: str
    effects: list[Effect]
    # Only from `narrate`, and only if the opponent could see the cards that were drawn.
    draws_exposed: NotRequired[bool]


def narrate(state: State, move: Move) -> Event:
    """Describe a move made in `state`, hiding nothing. Pass it through `seen_by` to show it."""
    before, after = board_of(state), board_of(state.play(move))
    assert before.to_move is not None
    player = before.turn
    effects: list[Effect] = []

    def tell(kind: EffectKind, seat: int | None, cards: list[str]) -> None:
        if cards:
            effects.append({"kind": kind, "seat": seat, "cards": list(cards)})

    if move.verb == "resolve" and before.pending is not None:
        tell(
            "countered" if len(before.counters) % 2 else "resolved", player, [*before.pending.cards]
        )
    lifted = _table(before) & ~_table(after)
    named = BIT[move.target] if move.verb == "scuttle" else 0
    if before.pending is not None and before.pending.mask & NINES:
        for seat in (0, 1):
            tell("return", seat, names_of(lifted & after.hand_of(seat)))
    tell("scrap", None, names_of(lifted & after.scrap & ~named))
    tell("freeze", None, names_of(lifted & after.frozen))
    if move.verb != "jack":
        had = before.by_seat(before.points, before.their_points)
        has = after.by_seat(after.points, after.their_points)
        for seat in (0, 1):
            tell("switch", seat, names_of(had[1 - seat] & has[seat]))
    gained = after.hand_of(player) & ~move.mask
    drawn = [NAME[card] for card in before.deck if gained & BIT[card]]
    tell("draw", player, drawn)
    tell("show", player, [NAME[card] for card in after.shown()])
    if after.reshuffles > before.reshuffles:
        tell("reshuffle", None, names_of(before.scrap))

    event: Event = {"seat": before.to_move, "move": move.text, "effects": effects}
    if drawn and sees_hand(after, 1 - player, player):
        event["draws_exposed"] = True
    return event


def seen_by(event: Event, seat: int | None) -> Event:
    """The event as a seat, or a spectator, may see it: a hidden card becomes None."""
    sees_draws = seat is not None and event.get("draws_exposed", False)
    effects: list[Effect] = []
    for effect in event["effects"]:
        hidden = effect["kind"] == "draw" and effect["seat"] != seat and not sees_draws
        cards = [None if hidden else card for card in effect["cards"]]
        effects.append({"kind": effect["kind"], "seat": effect["seat"], "cards": cards})
    return {"seat": event["seat"], "move": event["move"], "effects": effects}


def _table(board: Board) -> int:
    jacks = mask_of(jack for _, jack in board.jacks)
    return board.points | board.their_points | board.permanents | board.their_permanents | jacks
