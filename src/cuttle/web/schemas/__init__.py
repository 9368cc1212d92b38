"""The shapes that cross the wire. The client's types are generated from them."""
