"""Computer players and game review. docs/bots.md describes what is public."""

from cuttle.bots.observation import Bot, Observation

__all__ = ["Bot", "Observation"]
