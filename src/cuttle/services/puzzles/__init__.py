"""Setting puzzles and judging the answers."""
