"""Friends, rivalries, and who is online."""
