"""Mines the puzzles from self-play: `python -m scripts.mine_puzzles`."""
