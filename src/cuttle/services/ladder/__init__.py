"""The leaderboard and the seasons, with the upkeep that they need."""
