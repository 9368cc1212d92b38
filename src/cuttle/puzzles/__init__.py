"""Puzzles: positions with a proved answer, and what each player has made of them."""
