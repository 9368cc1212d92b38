"""The four computer opponents."""

LEVEL_NAMES = {1: "Hatchling", 2: "Drifter", 3: "Hunter", 4: "Kraken"}
