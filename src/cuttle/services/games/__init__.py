"""Playing games: moves, other actions, deadlines, the computer and reviews."""
