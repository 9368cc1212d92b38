"""Finding somebody to play: the queue, challenges, rematches and friends."""
