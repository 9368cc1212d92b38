"""Making, entering, directing and running tournaments."""
