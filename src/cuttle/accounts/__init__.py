"""Users, guests, passwords, sign-ins, mailed links, blocks and request limits."""
