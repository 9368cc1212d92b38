"""What one visitor can do to other people's moves."""
