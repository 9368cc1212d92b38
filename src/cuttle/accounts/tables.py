from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Table, Text, false

from cuttle.db.schema import Id, metadata, user_column

# Byte order on both databases, so that a search by prefix is a range of the index.
_Key = Text().with_variant(Text(collation="C"), "postgresql")

users = Table(
    "users",
    metadata,
    Column("id", Id, primary_key=True),
    Column("username", Text, nullable=False),
    Column("name_key", _Key, nullable=False, unique=True),
    Column("skeleton", Text, nullable=False, unique=True),
    Column("plain_key", _Key, unique=True, index=True),  # null where `name_key` is ASCII
    Column("kind", Text, nullable=False),
    Column("password_hash", Text),
    Column("email", Text, index=True),  # only ever a confirmed one
    Column("moderator", Boolean, nullable=False, default=False),
    Column("suspended_until", Double),
    Column("suspension_reason", Text),
    Column("created_at", Double, nullable=False),
    # Rises whenever the user's pages should look again, so that a lost push is noticed.
    Column("version", Integer, nullable=False, default=0),
    Column("organiser", Boolean, nullable=False, server_default=false()),
    Column("avatar", Text),
    Column("nickname_until", Double),  # how long a guest's chosen name is kept from others
    Column("language", Text),
    Column("language_chosen", Boolean, nullable=False, server_default=false()),
    Column("bot", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

# Names that moderators took away. Each still signs its owner in, who may not know the new one.
former_names = Table(
    "former_names",
    metadata,
    Column("name_key", Text, primary_key=True),
    user_column(index=True),
)

# Other names that a player had, and the references of guests that were merged into them.
aliases = Table(
    "aliases",
    metadata,
    Column("name_key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    user_column(index=True),
    Column("created_at", Double, nullable=False),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("id", Id, primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    user_column(index=True),
    Column("expires_at", Double, nullable=False, index=True),
    Column("confirmed_until", Double),  # after coming back from a provider
    sqlite_autoincrement=True,
)

# The sign-ins that are personal tokens.
personal_tokens = Table(
    "personal_tokens",
    metadata,
    Column(
        "sign_in_id",
        Id,
        ForeignKey("sign_ins.id", ondelete="CASCADE"),
        primary_key=True,
        autoincrement=False,
    ),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("last_used_at", Double),
)

mailed_links = Table(
    "mailed_links",
    metadata,
    user_column(primary_key=True),
    Column("purpose", Text, primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("email", Text),
    Column("expires_at", Double, nullable=False),
    Column("sign_in_id", Id),  # the one that asked to confirm `email`
)

blocks = Table(
    "blocks",
    metadata,
    user_column("blocker_id", primary_key=True),
    user_column("blocked_id", primary_key=True, index=True),
    Column("created_at", Double, nullable=False),
)

repeated_requests = Table(
    "repeated_requests",
    metadata,
    user_column("asker_id", primary_key=True),
    user_column("asked_id", primary_key=True, index=True),
    Column("kind", Text, primary_key=True),
    Column("count", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
)

request_counts = Table(
    "request_counts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("count", Integer, nullable=False),
    Column("resets_at", Double, nullable=False),
)
