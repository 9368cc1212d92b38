"""Socket.IO: the transport, and the events that it carries."""
