"""Sending what is in the outbox: push, mail and the club's webhook."""
