"""Computer players and game review. docs/bots.md describes what is public."""

from cuttle.bots.arena import BotError, load_bot
from cuttle.bots.observation import Bot, Observation

__all__ = ["Bot", "BotError", "Observation", "load_bot"]
