import json
from dataclasses import asdict
from pathlib import Path

import click
from tqdm import trange

from cuttle.puzzles.collection import FILE, Puzzle
from scripts.mine_puzzles.search import candidates
from scripts.mine_puzzles.selection import choose

SEED = "cuttle"
GAMES = 14_500


def write(puzzles: list[Puzzle], file: Path) -> None:
    lines = (json.dumps(asdict(each), separators=(",", ":")) + "\n" for each in puzzles)
    file.write_text("".join(lines), encoding="utf-8")


@click.command()
@click.option("--seed", default=SEED, show_default=True)
@click.option("--games", default=GAMES, show_default=True, type=click.IntRange(1))
@click.option("--out", default=FILE, type=click.Path(dir_okay=False, path_type=Path))
def main(seed: str, games: int, out: Path) -> None:
    """Mine puzzles from self-play. With no options, it writes the shipped file again."""
    puzzles = choose(each for game in trange(games) for each in candidates(seed, game))
    write(puzzles, out)
    click.echo(f"{len(puzzles)} puzzles are in {out}")


if __name__ == "__main__":
    main()
