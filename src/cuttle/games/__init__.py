"""A game: its clock, moves, ending, series, snapshots and history."""
