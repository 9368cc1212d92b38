"""The inbox: what a player is told of, as rows written with whatever caused them."""
