"""What the club calls itself, and where it keeps its time."""
