"""Glicko-2, the rating ledger and the leaderboard."""
