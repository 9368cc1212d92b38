"""Profiles and blocking."""
