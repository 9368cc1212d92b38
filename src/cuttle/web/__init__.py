"""HTTP and Socket.IO: each handler parses, calls one use case, and answers."""
