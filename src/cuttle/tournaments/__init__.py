"""Tournaments: their formats and rules as pure functions, and their rows."""
