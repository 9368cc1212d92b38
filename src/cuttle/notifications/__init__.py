"""What a player is told of: the inbox, and the outbox for push, mail and the webhook."""
