"""Signing in, credentials, a player's own pages, and deleting an account."""
