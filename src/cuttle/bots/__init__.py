"""Computer players and game review. docs/bots.md describes what is public."""
