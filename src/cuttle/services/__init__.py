"""Use cases that span features, a folder for each area, and this process's sockets."""
