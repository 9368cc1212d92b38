from sqlalchemy import Column, Double, Table, Text, UniqueConstraint

from cuttle.db.schema import Id, metadata, user_column

provider_links = Table(
    "provider_links",
    metadata,
    Column("issuer", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    user_column(),
    Column("handle", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    UniqueConstraint("user_id", "issuer"),
)

provider_attempts = Table(
    "provider_attempts",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("next_path", Text, nullable=False),
    Column("sign_in_id", Id),  # the one that set out to link or confirm
    Column("redirect_uri", Text, nullable=False),
    Column("code_verifier", Text, nullable=False),
    Column("nonce", Text),
    Column("subject", Text),  # with `handle`, once the provider has said who it is
    Column("handle", Text),
    Column("expires_at", Double, nullable=False),
)
