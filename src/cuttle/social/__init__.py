"""Friends and recent opponents."""
