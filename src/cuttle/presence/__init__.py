"""Which processes are alive, who is connected, and the clock that stops in an outage."""
