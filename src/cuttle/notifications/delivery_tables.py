from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from cuttle.db.schema import Document, Id, metadata, user_column

# What is still to be sent. A row goes only once it is sent, or given up. Times are wall time.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Id, primary_key=True),
    Column("channel", Text, nullable=False),
    Column("destination", Text, nullable=False),  # the service, whose slowness is its own
    Column("kind", Text, nullable=False),
    Column("key", Text, unique=True),  # a newer message with the same key takes its place
    user_column(nullable=True, index=True),
    Column(
        "subscription_id", Id, ForeignKey("push_subscriptions.id", ondelete="CASCADE"), index=True
    ),
    Column("params", Document, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Double, nullable=False, index=True),
    Column("expires_at", Double, nullable=False),
    Index(None, "destination", "due_at"),
    sqlite_autoincrement=True,
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("id", Id, primary_key=True),
    Column("endpoint", Text, nullable=False, unique=True),
    user_column(index=True),
    Column(
        "sign_in_id", Id, ForeignKey("sign_ins.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("site_host", Text, nullable=False),  # as the browser named it
    Column("created_at", Double, nullable=False),
    sqlite_autoincrement=True,
)

# One row, made when it is first needed.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_pem", Text, nullable=False),
    Column("public_pem", Text, nullable=False),
)

# A player with no row has the defaults of `Choices`.
notification_choices = Table(
    "notification_choices",
    metadata,
    user_column(primary_key=True, autoincrement=False),
    Column("your_turn", Text, nullable=False),
    Column("challenge", Text, nullable=False),
    Column("tournament", Text, nullable=False),
    Column("friend_online", Text, nullable=False),
    Column("seeking", Text, nullable=False, index=True),
    Column("announce_seeks", Boolean, nullable=False),
    Column("quiet_hours", Document),
    Column("unsubscribe_token", Text, nullable=False, unique=True),
    Column("digest_at", Double, nullable=False, default=0.0),
    # The newest notification that each kind of mail has told of.
    Column("digest_up_to", Id, nullable=False, default=0),
    Column("reminder_up_to", Id, nullable=False, default=0),
)
