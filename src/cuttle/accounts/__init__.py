"""Users, their names, their ways of signing in, blocks and request limits."""
