"""Finding somebody to play: the queue, challenges and rematches."""
