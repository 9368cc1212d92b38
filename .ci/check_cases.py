"""Check the engine against recorded games: python .ci/check_cases.py FOLDER

The folder holds *.jsonl.gz files with one game a line: its `start` position, its `steps` (the
`seat`, every `legal` move, the `move`, and the position `after` if a new turn began) and `result`.
"""

import gzip
import json
import sys
from pathlib import Path
from typing import Any

from cuttle.engine import Move, State


def expect(what: str, got: object, recorded: object) -> None:
    if got != recorded:
        raise ValueError(f"{what}: the engine has {got}, the record {recorded}")


def comparable(position: dict[str, Any]) -> dict[str, Any]:
    """The position without the orders that mean nothing."""
    return (
        {key: position[key] for key in ("rules", "turn", "deck", "passes")}
        | {key: sorted(position[key]) for key in ("scrap", "frozen")}
        | {key: [*map(sorted, position[key])] for key in ("hands", "points", "permanents")}
    )


def check_game(game: dict[str, Any]) -> None:
    state = State.from_dict(game["start"])
    for number, step in enumerate(game["steps"], 1):
        expect(f"step {number}, seat", state.to_move, step["seat"])
        expect(f"step {number}, legal", sorted(map(str, state.legal_moves())), step["legal"])
        state = state.play(Move.parse(step["move"]))
        if "after" in step:
            expect(f"step {number}, after", comparable(state.to_dict()), comparable(step["after"]))
    winner = state.outcome and state.outcome.winner
    expect("result", "draw" if state.outcome and winner is None else winner, game["result"])


def main(folder: Path) -> None:
    files = sorted(folder.glob("*.jsonl.gz"))
    if not files:
        sys.exit(f"No recorded games (*.jsonl.gz) in {folder}")
    for path in files:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            games = [json.loads(line) for line in lines]
        for number, game in enumerate(games, 1):
            try:
                check_game(game)
            except ValueError as error:
                sys.exit(f"{path.name}, game {number}, {error}")
        steps = sum(len(game["steps"]) for game in games)
        print(f"{path.name}: all {steps} steps of {len(games)} games agree")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
