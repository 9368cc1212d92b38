"""Use cases that span features, and the loops that keep the site going."""
