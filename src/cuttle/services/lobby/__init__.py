"""Running the queue and the lobby's feed."""
