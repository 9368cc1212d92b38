"""Check the tie-breaks against a published Swiss: python .ci/check_tiebreaks.py FILE

The file has one player a line: their `rounds`, and their `points`, `buchholz` and
`sonneborn_berger`.
"""

import json
import sys
from pathlib import Path

from cuttle.tournaments.tiebreaks import Round, cards_of


def main(path: Path) -> None:
    players = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    cards = cards_of(
        {
            player["player"]: [Round(n, **each) for n, each in enumerate(player["rounds"], 1)]
            for player in players
        }
    )
    for player in players:
        for score in ("points", "buchholz", "sonneborn_berger"):
            got = getattr(cards[player["player"]], score)
            if got != player[score]:
                sys.exit(f"Player {player['player']}, {score}: {got}, published {player[score]}")
    print(f"{path.name}: the tie-breaks of all {len(players)} players agree")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
