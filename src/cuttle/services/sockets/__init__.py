"""This process's sockets: who they are, what they follow, and keeping them up to date."""
