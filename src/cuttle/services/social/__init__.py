"""Profiles, rivalries, the home page, a player's appearance, and blocking."""
