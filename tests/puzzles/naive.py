"""A second solver. It shares nothing with the first but the public engine, and prunes nothing."""

from itertools import combinations

from cuttle.engine import State, narrate


def outcomes(state, move):
    """The state after a move, for every choice of the cards that it takes from the deck."""
    effects = narrate(state, move)["effects"] if move.verb in ("draw", "resolve") else []
    count = sum(len(each["cards"]) for each in effects if each["kind"] in ("draw", "show"))
    if not count:
        yield state.play(move)
        return
    position = state.to_dict()
    for top in combinations(position["deck"], count):
        deck = [*top, *(card for card in position["deck"] if card not in top)]
        yield State.from_dict(position | {"deck": deck}).play(move)


def keeps(state, move, goal, turns):
    """`turns` counts the solver's turns for a win, and the opponent's for survival."""
    attacker = 0 if goal == "win" else 1
    return all(
        holds(after, goal, turns - (state.turn == attacker != after.turn))
        for after in outcomes(state, move)
    )


def uses_deck(move):
    return str(move).startswith(("draw", "oneoff 5", "oneoff 7"))


def holds(state, goal, turns):
    if state.outcome is not None:
        return state.outcome.winner == 0 if goal == "win" else state.outcome.winner != 1
    if turns == 0:
        return goal == "survive"
    # Every move is still tried if need be. Quick wins first, and the deck last, only save time.
    if goal == "win" and state.to_move == 0 and holds(state, goal, turns - 1):
        return True
    moves = sorted(state.legal_moves(), key=uses_deck, reverse=True)
    results = (keeps(state, move, goal, turns) for move in reversed(moves))
    return any(results) if state.to_move == 0 else all(results)


def right_moves(state, goal, turns):
    return {move for move in state.legal_moves() if keeps(state, move, goal, turns)}
