"""Weeks and seasons, worked out from rated games."""
